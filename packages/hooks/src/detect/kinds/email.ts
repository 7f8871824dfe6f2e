import { type Examples, type Kind, type Site, spanOf } from '../base/kind.js'

const DOMAIN = /^(?:[\wà-ž-]{1,63}\.){1,4}(?:xn--\w{1,20}|[a-z]{2,20})/i

function findEmail(site: Site) {
  const written = /[\wÀ-ž.%+'-]*$/.exec(site.before(64))?.[0] ?? ''
  const user = written.replace(/.*\.\.|^[.'+-]+/, '')
  const domain = user && DOMAIN.exec(site.take(/[\wà-ž.-]{0,280}/iy))?.[0]
  // "logo@2x.png" is a file.
  if (domain && !/^\dx\./.test(domain)) return spanOf('email', site.start - user.length, `${user}@${domain}`)
}

export const email: Kind<'email'> = { name: 'email', rules: [{ trigger: '@', find: findEmail }] }

export const examples: Examples = {
  found: [
    '邮箱是«mei.tan@example.org»谢谢',
    '?email=«mei.tan%40example.org»&page=2',
    '«mei&#64;example.org»',
  ],
  kept: ['logo@2x.png', 'Bought 200 MSFT@410.25'],
}
