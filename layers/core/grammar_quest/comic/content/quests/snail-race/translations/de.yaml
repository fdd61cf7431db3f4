# Model-written translation.
title: Das große Rennen
summary: Sid, die Schnecke, will das Rennen gewinnen. Das Pferd hört nicht auf zu lachen.
prompts:
  - Sid, die Schnecke, träumt vom Sieg. Vergleiche Sid mit dem Pferd.
  - Ein Schwein will auch mitlaufen. Vergleiche das Pferd mit ALLEN anderen Läufern.
  - Auf die Plätze, fertig, los! Wie läuft das Pferd?
  - Da steht etwas im Weg. Wohin springt das Pferd?
  - Das Schwein ist Zweiter, aber dann sieht es etwas Herrliches. Wohin geht es?
  - Oje, der Teich ist voller Schlamm. Vergleiche jetzt das Schwein mit dem Pferd.
  - Das Pferd ist fast an der Fahne. Aber schau, wer vorne ist! Wie bewegt sich Sid?
  - Alle drei Tiere bekommen einen Preis. Vergleiche Sids Preis mit allen anderen.
ending: „Wie hast du das gemacht?“, ruft das Pferd. „Ich habe dich nie überholen sehen!“ „Ich bin früh gestartet“, sagt Sid. „Das ist doch noch das Rennen vom letzten Jahr, oder?“
