level: A1
order: 6
titles:
  en: A, an and the
  es: A, an y the
  pt: A, an e the
  fr: A, an et the
  de: A, an und the
  uk: Артиклі a, an і the
  zh: 冠词 a、an 和 the
  ar: الأدوات a وan وthe
patterns:
  - {word: a an the, tag: DT, mark: yes}
examples:
  - An octopus opens the door.
  - She wants a bicycle.
counterexamples:
  - Our cats drink milk.
  - This dog is my friend.
mistakes:
  - {types: article word_choice}
  - {types: article, removed: a an the, within: any, at: {tag: NN NNS NNP NNPS JJ}}
rule:
  en: >-
    Use “a” or “an” for any one thing, and “the” when we know which. Most names, and plurals or uncounted
    things in general, take no article. Like this: “A cat drinks milk in the sun.”
  es: >-
    Usa «a» o «an» para una cosa cualquiera, y «the» si sabemos cuál. No llevan artículo casi ningún nombre
    propio, ni los plurales o incontables en general. Por ejemplo: «A cat drinks milk in the sun.»
  pt: >-
    Use “a” ou “an” para uma coisa qualquer, e “the” quando sabemos qual. A maioria dos nomes próprios e os
    plurais ou incontáveis em sentido geral ficam sem artigo. Por exemplo: “A cat drinks milk in the sun.”
  fr: >-
    Utilise « a » ou « an » pour une chose quelconque, et « the » quand on sait laquelle. Pas d’article
    devant la plupart des noms propres, ni devant un pluriel ou un indénombrable pris en général. Exemple :
    « A cat drinks milk in the sun. »
  de: >-
    „A“ oder „an“ steht für irgendein einzelnes Ding, „the“ für ein bestimmtes. Die meisten Namen und
    allgemein gemeinte Plurale oder unzählbare Dinge haben keinen Artikel. Zum Beispiel: „A cat drinks milk
    in the sun.“
  uk: >-
    Вживай «a» чи «an» для одного будь-якого предмета, а «the» — коли відомо, про який ідеться. Більшість
    власних назв, а також множина й незлічуване в загальному значенні артикля не мають. Наприклад: «A cat
    drinks milk in the sun.»
  zh: >-
    泛指一个用“a”或“an”，知道是哪一个时用“the”。大多数专有名词，以及泛指的复数和不可数名词，不加冠词。例如：“A cat drinks milk in the sun.”
  ar: >-
    نستخدم «a» أو «an» لشيء واحد غير محدد، و«the» لما نعرفه. ولا أداة مع معظم أسماء العلم، ولا مع الجمع وما
    لا يُعدّ إذا قصدنا العموم. مثال: «A cat drinks milk in the sun.‎»
