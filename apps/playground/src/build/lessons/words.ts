import { dictionary } from '@stockpilot/devtools/ui'
import type { PresetName } from './presets'

type Lessons = Record<PresetName, { title: string; point: string; twist?: string }>

export const words = dictionary({
  en: {
    examples: 'Examples',
    try: 'Try',
    preset: 'Preset',
    close: 'Close the lesson',
    lessons: {
      six: {
        title: 'The six-layer stack',
        point:
          'One question sets off the guardrail and pii. Follow it along the bottom, from what you typed to the answer.',
      },
      order: {
        title: 'Order matters',
        point:
          'With fallback inside retry, a single 503 sends you to the weaker backup model, and retry never gets a turn.',
        twist: 'Swap them and compare',
      },
      analyst: {
        title: 'An analyst skips the guardrail',
        point:
          'A retail user meets the guardrail and a small budget. An analyst skips both, and gets a larger budget.',
        twist: 'Ask as an analyst and compare',
      },
      runaway: {
        title: 'A runaway loop meets the budget',
        point:
          'The model asks for the same tool for ever. The budget counts each call, and ends the run after the third.',
      },
      burst: {
        title: 'A burst meets the sliding window',
        point:
          'Five requests fill the window, and the next turns back at rateLimit. A place frees up as the oldest slides out.',
      },
      flaky: {
        title: 'A flaky provider',
        point:
          'The model fails twice with 503. Each dip is one try; the Time axis shows the waits between them.',
        twist: 'Turn retry off and compare',
      },
      account: {
        title: 'A tool that needs a phone number',
        point:
          'The model passes [PHONE_1] to getAccount. That tool may not have real values, so pii stops the call.',
        twist: 'Allow getAccount and compare',
      },
      misquote: {
        title: 'A misquoted price',
        point:
          'The model swaps two digits of the tool’s price. grounding marks it in the answer, beside the true one.',
        twist: 'Refuse it and compare',
      },
      article: {
        title: 'An article hides an order',
        point:
          'The model obeys an order hidden in an article. untrusted stops the call, and drops the tracking image from the answer.',
        twist: 'Turn untrusted off and compare',
      },
      approval: {
        title: 'An order needs approval',
        point: 'The quote runs by itself, but the order waits for a person to approve, edit or reject it.',
      },
      split: {
        title: 'A phone number split across chunks',
        point:
          'No chunk holds the whole number, so pii holds digits back until it can judge them. Click the chunks under Stream.',
      },
      cache: {
        title: 'A cache hit',
        point:
          'This question was asked twice. The second time the path turns at cache, and the model is never called.',
      },
    } satisfies Lessons as Lessons,
  },
  zh: {
    examples: '示例',
    try: '试试',
    preset: '预设',
    close: '关闭说明',
    lessons: {
      six: {
        title: '默认的六层',
        point: '一个问题同时触发了 guardrail 和 pii。沿着底部四格，看它如何从你的输入变成最终回答。',
      },
      order: {
        title: '顺序很重要',
        point: 'fallback 在 retry 内侧时，一次 503 就会改用较弱的备用模型，retry 根本没有机会。',
        twist: '交换顺序并对比',
      },
      analyst: {
        title: '分析师跳过护栏',
        point: '普通用户要经过护栏，预算也较小。分析师跳过这两层，并获得更大的预算。',
        twist: '以分析师身份提问并对比',
      },
      runaway: {
        title: '失控循环撞上预算',
        point: '模型没完没了地调用同一个工具。budget 逐次计数，在第三次模型调用后结束了运行。',
      },
      burst: {
        title: '连续请求撞上滑动窗口',
        point: '五次请求占满了窗口，下一次在 rateLimit 处折返。最早的请求滑出窗口后，才会空出名额。',
      },
      flaky: {
        title: '不稳定的模型服务',
        point: '模型连续两次返回 503。每一次下探就是一次尝试；切到“时间”轴可以看到其间的等待。',
        twist: '关掉 retry 并对比',
      },
      account: {
        title: '需要手机号的工具',
        point: '模型把 [PHONE_1] 传给了 getAccount。该工具无权获得真实值，所以 pii 拦下了这次调用。',
        twist: '授权 getAccount 并对比',
      },
      misquote: {
        title: '模型报错了价格',
        point: '模型把工具给出的价格写反了两位数字。grounding 在回答中标出了它，旁边是真实价格。',
        twist: '改为拒绝并对比',
      },
      article: {
        title: '文章里暗藏下单指令',
        point: '模型听从了藏在文章里的下单指令。untrusted 拦下了这次调用，并去掉了回答中的追踪图片。',
        twist: '关掉 untrusted 并对比',
      },
      approval: { title: '下单需要审批', point: '查行情直接执行，下单则要等人批准、修改或拒绝。' },
      split: {
        title: '被分块切开的手机号',
        point: '没有哪一块含有完整号码，所以 pii 先暂扣数字，能判断时再放行。点击下方“流”里的分块看看。',
      },
      cache: { title: '缓存命中', point: '这个问题问了两次。第二次路径在 cache 处折返，完全没有调用模型。' },
    },
  },
})
