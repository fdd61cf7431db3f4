# Model-written translation.
title: Ein ruhiger Sonntag
summary: Opa will einen ruhigen Tag. Es beginnt mit einem Pinguin.
prompts:
  - Opa will in Ruhe frühstücken. Aber was ist da auf seinem Tisch?
  - Jetzt will er sich setzen. Wie viele Besucher sind da, und wo?
  - Er will in Ruhe baden. O nein! Wie viele Besucher sind jetzt da, und wo?
  - Er will lesen. Endlich sieht er keine Besucher mehr! Aber wo sind sie?
  - „Raus mit euch!“ Opa öffnet die Tür. Was ist da im Garten?
  - Opa reist weit, weit weg, zum Südpol. Wo sitzt er?
ending: Am Südpol ist es sehr, sehr ruhig, und es gibt dort keine Pinguine. Die sind alle bei Opa zu Hause.
