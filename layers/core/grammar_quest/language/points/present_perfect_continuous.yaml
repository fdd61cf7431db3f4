level: B1
order: 3
titles:
  en: Present perfect continuous
  es: Presente perfecto continuo
  pt: Presente perfeito contínuo
  fr: Le present perfect continu
  de: Die Verlaufsform des Present Perfect
  uk: Теперішній доконано-тривалий час
  zh: 现在完成进行时
  ar: المضارع التام المستمر
patterns:
  - {tag: VBG, verb: {tense: present, modal: none, perfect: yes, continuous: yes}, mark: yes}
examples:
  - The pirate has been digging since noon.
  - Have you been running?
counterexamples:
  - The pirate had been digging.
  - The trip has been interesting.
  - The hole has been filled.
mistakes:
  - {types: tense verb_form agreement word_choice fragment}
  - {types: tense verb_form agreement word_choice fragment, removed: am is are be being}
rule:
  en: >-
    For an action that began earlier and has gone on until now, use have or has, to match the subject, then
    “been” and a verb with -ing. Like this: “She has been waiting for an hour.”
  es: >-
    Para una acción que empezó antes y ha seguido hasta ahora, usa have o has, según el sujeto, luego «been»
    y un verbo con -ing. Por ejemplo: «She has been waiting for an hour.»
  pt: >-
    Para uma ação que começou antes e continuou até agora, use have ou has, conforme o sujeito, depois “been”
    e um verbo com -ing. Por exemplo: “She has been waiting for an hour.”
  fr: >-
    Pour une action commencée plus tôt et qui a duré jusqu’à maintenant, utilise have ou has, selon le sujet,
    puis « been » et un verbe en -ing. Exemple : « She has been waiting for an hour. »
  de: >-
    Für eine Handlung, die früher begann und bis jetzt andauert, nimmst du je nach Subjekt have oder has,
    dann „been“ und ein Verb mit -ing. Zum Beispiel: „She has been waiting for an hour.“
  uk: >-
    Про дію, що почалася раніше й тривала дотепер, кажи так: have чи has (залежно від підмета), далі «been» і
    дієслово з -ing. Наприклад: «She has been waiting for an hour.»
  zh: >-
    表示从过去开始、一直持续到现在的动作，按主语选用 have 或 has，再加“been”和动词的 -ing 形式。例如：“She has been waiting for an hour.”
  ar: >-
    لفعل بدأ من قبل واستمر حتى الآن نستخدم have أو has بحسب الفاعل، ثم «been» وفعلًا ينتهي بـ ing. مثال: «She
    has been waiting for an hour.‎»
