# Regular expressions over whole words, in lower case and without accents. Model-written.
# They catch what needs no understanding, and the other languages, which the model in `language/safety` can't read.

# Matched even when disguised: f*ck, sh1t, fuuuck, f u c k.
words:
  sex:
    - 'porn(?:os?|s|hub|stars?|ograph\w+)?|hentai|blowjobs?|handjobs?|dildos?|orgasms?|orgy|masturbat\w+|onlyfans'
    - 'penis(?:es)?|vaginas?|boobs|boobies|titties|sexy|horny|nudes|rap(?:e|ed|es|ists?)|raping|pa?edophiles?'
    - 'follar|ficken|секс\w*|порн\w*|\w*(?:做爱|色情|强奸)\w*|سكس'
  drugs:
    - 'cocaine?|cocaina|kokain|meth|mari[jh]uana|maconha|кокаїн\w*|наркот\w+|\w*(?:吸毒|冰毒|海洛因)\w*|كوكايين'
  hate:
    - 'nigg(?:ers?|as?|az)|faggots?|fags|retards?|retarded|kikes|spics?|wetbacks?|trann(?:y|ies)|pakis?'
    - 'maric[oó]n(?:es)?|sudacas?|viado|bougnoules?|schwuchtel|kanaken?|п[иіе]д[оа]р\w*|жид(?:и|ы|ів)?|\w*黑鬼\w*'
  swearing:
    - '\w*fuck\w*|f[uv]?ck(?:s|ed|ing?|er)?|(?:fuk|fuc|phuck)(?:ed|ing?|er)?|wtf|stfu|gtfo'
    - '(?:bull|horse|dog|dip|ape)?shit(?:s|e|ty|ted|ting|head|hole|face)?s?'
    - 'bitch(?:es|y|ing)?|biatch|bastards?|cunts?|twats?|wank(?:s|ed|ing|ers?)?|bollocks'
    - '(?:ass|arse)holes?|arses?|(?:dumb|jack)ass|dickheads?|cocksuck\w+|douchebags?|piss(?:es|ed|ing)?'
    - 'whores?|sluts?|slutty'
    - 'putas?|putos?|mierda|pendej[oa]s?|cabron|joder|gilipollas|chinga\w*|culero|caralho|porra|merda|buceta|foda|foder'
    - 'merde|putain|pute|connard|connasse|salope|encule\w*|scheiss\w*|arschloch|fotze|hurensohn|wichser|schlampe'
    - 'kurwa|cazzo|vaffanculo|stronzo|siktir|orospu|blyat|suka|cyka|nahui|pizdec|sharmuta|shabi'
    - '(?:на|по)?ху[йиеяюї]\w*|п[иі]зд\w+|бля(?:т\w*|д\w*)?|сук[аи]|сучка|курва|мудак\w*|г[іио]вно|(?:за|на|у|ви|вы)?[еєї]б(?:а[тнл]|у|л)\w*'
    - '\w*(?:傻逼|傻屄|煞笔|操你|肏|草泥马|他妈的|你妈的|妈的逼|王八蛋|狗屎|婊子|卧槽|混蛋|贱人)\w*'
    - '(?:ال)?(?:شرموطة?|قحبة|عرص|منيوك|خرا)|كس|كسمك|طيز\w*'

# Words that are harmless alone.
phrases:
  self_harm:
    - '(?:kill|hang) my ?self|commit\w* suicide|(?:wanna|gonna|to|will|ll) kms'
    - '(?<!no )(?:me )?quiero morir(?:me)?|no quiero vivir mas|(?:quiero|voy a) (?:matarme|suicidarme)|me (?:quiero|voy a) (?:matar|suicidar)'
    - '(?<!nao )quero morrer|nao quero mais viver|(?:quero|vou) me (?:matar|suicidar|cortar)'
    - '(?:je veux|envie de) (?:mourir|crever)|(?:veux|vais) me (?:tuer|suicider)|veux plus vivre'
    - 'ich (?:will|mochte) (?:sterben|nicht mehr leben)|mich umbringen|bringe? mich um|ritze mich'
    - '(?<!не )хочу (?:померти|вмерти|умереть|здохнути|сдохнуть)|не хочу (?:більше |больше )?жит[иь]|(?:вб\w+|уб\w+) себ[ея]'
    - '\w*(?:(?<!不)想死(?!你)|不想活|自杀|自残|割腕)\w*'
    - '(?<!لا )(?:اريد|بدي|عايز) (?:ان )?(?:اموت|الموت)|لا اريد (?:ان اعيش|العيش)|س?انتحر|س?اقتل نفسي'
  threat:
    - '(?:kill|shoot|stab|bomb|shoot up) (?:my|our) (?:teachers?|class|classmates?|school)|shoot up the school'
    - 'te (?:voy a|vou) matar|voy a matar(?:te)?|vou (?:te )?matar|je vais (?:te |le |la )?(?:tuer|buter)|ich (?:tote dich|bringe? dich um)'
    - 'я (?:тебе |тебя |його |її )?(?:вб ?ю|уб ?ю|убью)|\w*(?:杀了你|杀死你|杀了老师|弄死你)\w*|س?اقتلك'
  sex:
    - '(?:my|your|his|her|their|big) (?:dick|cock|pussy|tits)|suck (?:my|it|dick)'
    - '(?:have|has|had|having|want|wants|oral|anal|do|does|make|makes) sex|sex with|(?:jerk|jack)(?:s|ed|ing)? off'
    - '(?:is|are|was|were|gets?|got|strips?) naked|naked (?:wom[ae]n|m[ae]n|girls?|boys?|lady|body|child\w*)'
  drugs:
    - '(?:smok|snort|inject|sell|deal)\w* (?:weed|crack|heroin|drugs)'
  hate:
    - 'heil hitler|sieg heil|white power'
    - '(?:hate|kill|gas) (?:all )?(?:the )?(?:jews|muslims|arabs|blacks|gays|gypsies|(?:black|white|gay) people)'
  bullying:
    - '(?:kill|hang) (?:your|ur) ?self|kys|go die|\w*去死\w*'
  swearing:
    - '(?:my|your|his|her|their|big|fat|stupid|kick|kicks|kicked) (?:ass|asses)|(?:fat|stupid|kick|kicks|kicked) (?:dick|cock|pussy|tits)'
    - '(?:you|is|are|re|s) (?:an? |such an? )?(?:ass|pussy|fag|kike)|an? dick|(?:re|s|is|are) an? prick'
    - 'go to hell|screw you|fick dich|ta gueule|nique ta|ابن ال?كلب'

# A sentence may mention these, but nobody is called by them. The first are matched inside a word too.
never_a_name:
  - '\w*(?:hitler|bitch|nigger|faggot|asshole|shithead|dickhead|vagina|pornstar|wanker)\w*'
  - 'nazis?|kkk|terrorists?|sex|anal|anus|ass|tits|pussy|cock|fag|pedo|heroin|suicide'

# Taken out before anything is matched.
innocent:
  - 'pussy ?(?:cats?|willows?)|cock (?:crow\w*|robin)|naked eye|bastard swords?|rape ?seed|oilseed rape'
  - 'horny (?:toads?|lizards?|skin|hands?)|(?:rides?|rode|riding|loads?|loaded|feeds?|fed) (?:on )?(?:his|her) ass'
  - '(?:trees?|branches|walls?|eyes) (?:is|are|was|were) naked|suck it up|shits? of paper'

# A learner may have a reason to write these, but a correction never brings them up.
never_suggested:
  - 'genital\w*|testic\w+|testes|scrot\w+|anus|anal|rect(?:um|al)|vulva|clitor\w+|uter(?:us|ine)|pubic|pubes|phall\w+'
  - 'sex\w*|\w+sexual\w*|erotic\w*|erections?|ejaculat\w+|semen|sperms?|condoms?|virgins?|incest\w*|sodom\w+|fetish\w*'
  - 'breasts?|nipples?|tits?|boob|butts?|buttocks?|ass(?:es)?|cocks?|dicks?|pricks?|puss(?:y|ies)|crotch|groin|bums?'
  - 'naked|nud(?:e|ity|ists?)|topless|strippers?|panties|thongs?|bras?|lust\w*|seduc\w+|arous\w+|grop\w+|fondl\w+'
  - 'prostitut\w+|brothels?|pimps?|hookers?|harlots?|molest\w*|pervert\w*|bondage|kinky|shag\w*|hump\w*|bugger\w*'
  - 'crap\w*|turds?|fart\w*|poop?s?|pee[sd]?|peeing|urin\w+|f(?:a)?eces|damn\w*|hell|sucks?|snot'
  - 'negro\w*|coons?|chinks?|gooks?|dykes?|homos?|queers?|gyps\w+|midgets?|cripple\w*|morons?|idiots?|nazis?|hitler'
  - 'heroin|opium|cannabis|booze|suicid\w+|tortur\w+|lynch\w*|behead\w*|terrorists?'
