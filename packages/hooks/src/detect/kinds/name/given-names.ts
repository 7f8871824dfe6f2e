import { characterSet } from '../../base/chinese.js'
import { wordSet } from '../../base/lazy.js'

/** Frequent first words of a name around the world: given names, and the surnames that East Asia puts first. */
export const GIVEN_NAMES = `aaron, abdul, abdullah, abigail, adam, aditya, adrian, adriana, agnes, ahmad, ahmed, aidan, aisha, akira,
  alan, albert, alberto, alejandra, alejandro, alessandro, alex, alexander, alexandra, alexandre, alexei,
  alexis, alfred, ali, alice, alicia, alina, alison, allison, amanda, amber, amelia, amina, amir, amit, amy,
  ana, ananya, anders, andre, andrea, andreas, andrei, andres, andrew, andrzej, andy, angela, anil, anita,
  anja, anjali, ann, anna, anne, annie, anthony, antoine, anton, antonio, aoife, arjun, arthur, ashley,
  astrid, ava, ayesha, barbara, barry, beatriz, becky, ben, benjamin, bernard, beth, betty, beverly, bianca,
  bill, billy, bjorn, bob, bobby, bonnie, boris, brad, bradley, brandon, brenda, brett, brian, brittany,
  bruce, bruno, bryan, caleb, cameron, camila, camille, carl, carla, carlo, carlos, carmen, carol, carolina,
  caroline, carolyn, catherine, cathy, cecilia, chad, charles, charlie, charlotte, cheryl, chiara, chloe,
  chris, christian, christina, christine, christopher, cindy, claire, clara, claudia, colin, connor, craig,
  cristina, cynthia, dale, dan, dana, daniel, daniela, danielle, danny, darren, dave, david, dawn, dean,
  debbie, deborah, debra, deepak, denise, dennis, derek, diana, diane, diego, dmitri, dmitry, dominic, donald,
  donna, doris, dorothy, doug, douglas, dylan, eduardo, edward, edwin, elaine, eleanor, elena, elias, elijah,
  elisa, elizabeth, ella, ellen, emeka, emil, emilia, emily, emma, enrique, eric, erica, erik, erika, erin,
  esther, ethan, eugene, eva, evan, evelyn, fabio, farah, fatima, felipe, felix, fernanda, fernando, filip,
  fiona, florence, frances, francesca, francesco, francis, francisco, francois, frank, fred, frederick, freya,
  gabriel, gabriela, gareth, gary, gavin, geoffrey, george, gerald, gina, giovanni, giulia, giuseppe, glenn,
  gloria, gordon, grace, graham, greg, gregory, gustavo, hana, hanna, hannah, hans, harold, harry, hassan,
  heather, hector, heidi, helen, helena, helga, henrik, henry, hiroshi, holly, hope, howard, hugh, hugo, hussein,
  ian, ibrahim, igor, imran, ines, ingrid, irene, irina, isaac, isabel, isabella, isabelle, ivan, ivana, jack,
  jackie, jacob, jacqueline, jacques, jake, jakub, james, jamie, jan, jane, janet, janice, jared, jasmine,
  jason, javier, jay, jean, jeff, jeffrey, jennifer, jenny, jens, jeremy, jerry, jesse, jessica, jesus, jill,
  jim, jimmy, joan, joanna, joanne, joao, joe, joel, johan, johanna, johannes, john, johnny, jon, jonas,
  jonathan, jordan, jorge, jose, josef, joseph, josh, joshua, joy, joyce, juan, judith, judy, julia, julian,
  julie, julien, julio, june, jurgen, justin, kai, karen, karim, karin, karl, katarzyna, kate, katherine,
  kathleen, kathryn, kathy, katie, kayla, keith, kelly, ken, kenji, kenneth, kevin, khalid, kim, kimberly,
  klaus, kristen, kristina, kwame, kyle, larry, lars, laura, lauren, lawrence, layla, leah, lee, leila, lena,
  leo, leon, leonard, leonardo, leslie, liam, lily, linda, lindsay, lisa, logan, lois, lorenzo, lori, louis,
  louise, luca, lucas, lucia, lucy, luis, luisa, lukas, luke, lydia, lynn, magdalena, magnus, mahmoud, manuel,
  marc, marcel, marcelo, marcia, marco, marcos, marcus, marek, margaret, maria, mariam, marian, mariana,
  marie, marilyn, marina, mario, marion, mark, marko, markus, marta, martha, martin, martina, mary, maryam,
  mason, mateo, matt, matteo, matthew, matthias, maureen, max, maya, megan, mehmet, melanie, melissa, mia,
  michael, michal, michel, michelle, miguel, mika, mike, mikhail, milan, miriam, mohamed, mohammad, mohammed,
  molly, monica, monika, muhammad, mustafa, nadia, nancy, naomi, natalia, natalie, natasha, nathan, neha,
  neil, niamh, nicholas, nick, nicola, nicolas, nicole, nigel, nikhil, nikola, nils, nina, noah, noor, nora,
  norman, nur, olga, oliver, olivia, omar, oscar, owen, pablo, pam, pamela, paolo, patricia, patrick, paul,
  paula, paulo, pavel, pedro, peggy, pete, peter, petr, petra, phil, philip, philippe, phillip, pierre, piotr,
  pooja, priya, rachel, rafael, rahul, raj, rajesh, ralph, ramesh, ramon, randy, raul, ravi, ray, raymond,
  rebecca, renata, ricardo, richard, rick, rita, rob, robert, roberto, robin, rodrigo, roger, rohan, ron,
  ronald, rosa, rose, ross, roy, russell, ruth, ryan, sabine, sally, sam, samantha, samir, samuel, sandeep,
  sandra, sanjay, santiago, sara, sarah, scott, sean, sebastian, sergei, sergey, sergio, shane, shannon,
  sharon, shawn, sheila, shirley, silvia, simon, simone, siobhan, siti, sofia, sonia, sophia, sophie, stacy,
  stanley, stefan, stella, stephanie, stephen, steve, steven, stuart, sue, sunil, suresh, susan, suzanne,
  sven, svetlana, sylvia, takashi, tamara, tanya, tara, tariq, tatiana, ted, teresa, terry, theo, theresa,
  thomas, tiffany, tim, timothy, tina, tobias, todd, tom, tomas, tomasz, tommy, tony, tracy, travis, trevor,
  tyler, ursula, valentina, valerie, vanessa, vera, veronica, victor, victoria, vijay, vikram, viktor,
  vincent, vivian, vladimir, walter, wayne, wendy, will, william, wolfgang, xavier, yasmin, youssef, yuki,
  yusuf, yvonne, zachary, zainab, zoe, cai, cao, chan, chang, chen, cheng, cheung, choi, chow, deng, fang,
  feng, gao, goh, guo, han, ho, hu, huang, hui, ito, jia, jiang, jing, jun, jung, kang, kobayashi, lam, lau,
  lei, leung, li, liang, lim, lin, ling, liu, lu, luo, mei, min, ming, nakamura, ng, nguyen, ong, park, peng,
  pham, sato, suzuki, takahashi, tan, tanaka, tang, tran, wang, watanabe, wei, wong, wu, xiao, xie, xin, xu,
  yamada, yamamoto, yan, yang, yi, ying, yu, zhang, zhao, zheng, zhou, zhu`

const isListed = wordSet(GIVEN_NAMES)

/** Names that are also words, and too rare as words for the list of common ones. */
export const isAlsoWord =
  wordSet(`amber art august brown carol chase dawn dean faith frank grace grant green holly hunter jack
  jasmine joy june king lily marina mark mason max milan min park pat penny ray rich rob robin rose sue summer victoria white young`)

/** Takes a word in lower case, with or without its accents. Of `anne-marie`, the first half counts. */
export function isGivenName(word: string): boolean {
  if (isListed(word)) return true
  return /[^a-z]/.test(word) && isListed(word.normalize('NFD').replace(/[\u0300-\u036f]|-.*/g, ''))
}

/** The characters that Chinese given names are mostly made of. */
export const isGivenCharacter = characterSet(
  '阿凝姬非珺玺璟芮蔓茉汐泓洛浚渝炯熠煊昀栩桦棋樱楷祎铮隽霆' +
    '招玛一三四五丁万世业东丹丽乃义之乐乾书二于云亚亦亮仁介仕代令仪仲任伊伍伯伟传佑佩佳依侠俊保信修俐倩健傲儒允元兆先光克全兰' +
    '兴兵其养冉军农冠冬冰凌凡凤凯列刚初利剑力功加励劲勇勋勤化北千升华卓南博卫卿厚原友双发可叶司吉同名向君含启吟周和咏品' +
    '哲唯善喆喜嘉园国圆圣坚坤城培基堂增墨士声壮复夏天太奇奋奎奕好如妃妍妙妤妮姗姝姣姿威娅娇娜娟娣娥娴婉婕婧婵婷媚媛嫣子' +
    '孝孟季学宁宇守安宏宗定宜宝实宣宪家宸容宾富寒寿小少尔尚尧展山岚岩岭岳峥峰峻崇嵘巍川州巧帅帆希常平年幼广庆应康庭廉廷' +
    '延建开弘弟强彤彦彩彪彬影征得微德心必志忆忠念怀思怡恒恩悦惠意慈慕慧懿成战才扬承拓振捷政敏敬文斌斐斯新方旋日旭时旺昆' +
    '昊昌明易昕星映春昭昱显晋晏晓晔晖晗晟晨景晴晶智曙曦曼月有朋朗望朝木本朵杏杨杭杰松林果枝枫柏柔柱柳标栋树根格桂桃桐梁' +
    '梅梓梦棠森楚楠榕槐欢欣歆歌正武毅毓民水永汉汝江沁沐沙沛河治泉波泰泽洁洋津洪洲浩海涛润涵淇淑淳淼清添渊港湘源溪滔满滢' +
    '滨漫潇潮澄澜瀚火灵灿炎炜炳烁烈烨焕焱然煌煜照熙燕爱爽献玉玛玟玥玮环玲珂珊珍珠球理琛琢琦琨琪琬琰琳琴琼瑄瑛瑜瑞瑶瑾璇' +
    '璋璐甜生田申男畅登白百皓盈益盛相真睿石砚硕碧磊礼祖祥祯祺禄福禹禾秀秉秋科秦程穎立竞章童竹笑筠筱米素紫红纪纯纲练经绍' +
    '继绪绮维绿美群羽翊翎翔翠翰耀而聪肖育胜能腾臣自致臻舒舜舟航良艳艺艾芊芙芝芬花芳芷芸芹苏苑苗若英茂茗茜茵茹荣荷莉莎莲' +
    '莹菁菊菡菲萌萍萱葵蓉蓓蔚蕊蕙蕴蕾薇虎虹蛟蝶行衡裕西言誉诗诚语诺谊谦豪贝贞财贤贵贺赛超越跃路轩轶辉辰达迅迎运进远连迪' +
    '逸道邦郁金鑫钊钢钦钧钰铁铃铭银锋锐锡锦键镇长闻阳陵隆雁雄雅雨雪雯雷霄震霏霖霜霞露青靖静韦韬音韵顺颂颖风飘飞香馥馨驰' +
    '骁骏高魁鲲鸣鸿鹏鹤鹰麒麟黎默齐龙大中臺綺瑋鈺韻潔澤濱賓藝銳錦鋼鐵進遠運連陽雙韋飛駿鳴禮紀純綠聰騰蘇薈瓊環瑤獻燁煒樹楓夢歡漢',
)

/** Those of them that are also frequent in everyday words. The others, such as 磊 and 薇, nearly prove a name. */
export const isWordyCharacter = characterSet(
  '一三四五万世业东之乐书二于云亚代令任传保信修元先光克全兴其养农列初利力功加化北千升华南原友双发可司同名向含启周和品善园国圆' +
    '城培基增士声复天太好如子学守安定宜宝实宣家容富小少尔展山州常平年广应建开弟强彩影征得微心必志念思意成战才承政文新方日时明' +
    '易星显景智月有望朝木本果标根格正民水江河治泉波海润清港源满火然照爱环球理生田申男登白百益盛相真石礼福科程立章米素红纪练经' +
    '继维美群而育胜能自致航良花苏若英行衡西言语财贵赛超越路达迎运进远连道金钢铁银键镇长闻阳雨雪露静音顺风飞香高齐龙大中',
)
