# Model-written translation.
title: Heute nichts Neues
summary: Die Reporterin braucht eine große Story, aber in diesem Dorf passiert nie etwas. Jedenfalls nicht vor ihren Augen.
prompts:
  - Die einzige Nachricht ist heute ein Gemüse. Was wird gerade damit gemacht?
  - Was für ein ödes Dorf! Sie dreht sich nicht um. Was passiert gerade mit dem Briefträger?
  - Immer noch nichts. Der Kürbis hat sich nicht bewegt. Was passiert gerade mit dem Traktor?
  - Sie kann nur einen der beiden Männer interviewen. Welchen wählt sie? Verwende „who“.
  - Endlich hört sie etwas und dreht sich um. O nein! Was passiert gerade mit ihrer großen Story?
  - Der Preis für das beste Pressefoto geht an jemand anderen. Wer ist er? Verwende „who“ oder „that“.
ending: Ihr eigener Artikel steht auf Seite 19, unter der Überschrift „Kürbis vermisst“. Sie zieht jetzt in die Stadt, wo etwas los ist.
