# The commonest words of the languages that learners slip into, without accents. Model-written.
# A word that is also everyday English ("die", "son", "pour") is left out.
es: el la los las un una unos unas y es esta estan de del en con por para que su sus al muy pero yo tu se lo le mi hola tiene como esto sobre
pt: o os um uma e nao na nas nos da das dos em com ao ele ela eu voce seu sua muito tem isso
fr: les une des du et est sont dans sur avec il elle ils je nous vous ne pas qui ce cette sa ses au aux tres mais c'est bonjour
de: fur oder kein keine der dem ein eine einen einem einer und ist sind nicht auf mit im zu von er sie ich wir ihr sein seine seinen sich aus auch nach zum zur
it: gli di della nel nella sul sulla che sono lui lei io ho suo questo
nl: aan voor het een niet zijn ik hij zij naar op
pl: jest sie nie w z jak przy ale
tr: bir ve bu icin ile cok
id: yang dan ini itu saya dia tidak sedang
uk: ya ne tse eto shcho chto vin vona ona
