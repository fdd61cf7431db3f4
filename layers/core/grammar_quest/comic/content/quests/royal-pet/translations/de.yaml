# Model-written translation.
title: Ein Haustier für die Königin
summary: Die Königin will ein sehr kluges Haustier. Alle wollen die Stelle, nur die Katze nicht.
prompts:
  - Die Königin hat ein großes Schloss, aber kein Haustier. Wie geht es ihr heute?
  - Viele Tiere wollen die Stelle. Was kann dieses Tier?
  - „Langweilig! Der Nächste!“, sagt die Königin. Was kann der Löwe?
  - „Langweilig! Der Nächste!“ Was kann der Bär?
  - „Und du, Katze?“ Die Katze kann nur eins. Was?
  - „Wunderbar!“, sagt die Königin. Sie kauft eine neue Krone. Wo ist die Krone?
ending: „Und was kannst du?“, fragt die Katze. „Ich kann Fisch bringen“, sagt die Königin. „Gut“, sagt die Katze. „Du darfst mein Haustier sein.“
