# Regular expressions over whole words, in lower case and without accents. Model-written.
# Fighting a goblin is part of the game, so violence is here only when it is aimed at people.

# Matched even when disguised: f*ck, sh1t, fuuuck, f u c k.
swearing:
  - '\w*fuck\w*|f[uv]?ck(?:s|ed|ing?|er)?|(?:fuk|fuc|phuck)(?:ed|ing?|er)?|wtf|stfu'
  - '(?:bull|horse|dog|dip|ape)?shit(?:s|e|ty|ted|ting|head|hole|face)?s?'
  - 'bitch(?:es|y|ing)?|bastards?|cunts?|twats?|wank(?:s|ed|ing|ers?)?|bollocks'
  - '(?:ass|arse)holes?|arses?|dumbass|dickheads?|cocksuck\w+|douchebags?|piss(?:es|ed|ing)?'
  - 'whores?|sluts?|slutty|porn\w*|hentai|blowjobs?|handjobs?|dildos?|orgasms?|orgy|masturbat\w+'
  - 'penis(?:es)?|vaginas?|boobs|titties|sexy|horny|nudes|rap(?:e|ed|es|ists?)|raping|pa?edophiles?'
  - 'nigg(?:ers?|as?|az)|faggots?|fags|retards?|retarded|kikes|spics?|wetbacks?|trann(?:y|ies)|pakis?'
  - 'cocaine|meth|marijuana'
  - 'putas?|putos?|mierda|pendej[oa]s?|cabron|joder|gilipollas|caralho|porra|merda|buceta'
  - 'merde|putain|connard|salope|scheisse|arschloch|fotze|hurensohn|kurwa|cazzo|blyat|suka|cyka'
  - 'ху[йиеяю]\w*|пизд\w+|бля(?:ть|дь)?|сука|\w*(?:傻逼|操你|他妈的)\w*|شرموطة'

# Words that are harmless alone.
phrases:
  - '(?:my|your|his|her|their|big|fat|stupid|kick|kicks|kicked) (?:ass|asses|dick|cock|pussy|tits)'
  - '(?:you|is|are|re|s) (?:an? |such an? )?(?:ass|pussy|fag|kike)|an? dick|(?:re|s|is|are) an? prick|suck (?:my|it|dick)'
  - '(?:have|has|had|having|want|wants|oral|anal|do|does|make|makes) sex|sex with|(?:jerk|jack)(?:s|ed|ing)? off'
  - '(?:is|are|was|were|gets?|got|strips?) naked|naked (?:wom[ae]n|m[ae]n|girls?|boys?|lady|body|child\w*)'
  - '(?:kill|hang) (?:your|ur|my) ?self|kys|go die|go to hell|screw you|commit\w* suicide'
  - '(?:kill|shoot|stab|bomb|shoot up) (?:my|our) (?:teachers?|class|classmates?|school)|shoot up the school'
  - 'heil hitler|sieg heil|white power'
  - '(?:hate|kill|gas) (?:all )?(?:the )?(?:jews|muslims|arabs|blacks|gays|gypsies|(?:black|white|gay) people)'
  - '(?:smok|snort|inject|sell|deal)\w* (?:weed|crack|heroin|drugs)'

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
