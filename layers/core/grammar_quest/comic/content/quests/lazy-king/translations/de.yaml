# Model-written translation.
title: Der König, der nichts tat
summary: Warum etwas selbst tun, wenn man es tun lassen kann? Der König wird es gleich erfahren.
prompts:
  - Der König tut nie etwas selbst. Was lässt er heute Morgen machen?
  - Kunst ist viel zu anstrengend, aber er will ein Meisterwerk. Wie bekommt er eins? Verwende „have“ oder „get“.
  - Er hat Geburtstag, aber Kauen ist so mühsam. Was lässt er machen?
  - Um Mitternacht knurrt ihm der Magen. Was bereut er? Verwende „wish“.
  - Er hat nichts gelernt. Seine neue Krone ist schwer, aber jemand muss sie tragen. Was tut er? Verwende „have“ oder „get“.
  - Laut Gesetz ist König, wer die neue Krone trägt. Was wünscht sich der alte König jetzt?
ending: Der alte König würde gern eine Beschwerde schreiben lassen, aber niemand schreibt sie ihm. Der neue König ist sehr beliebt. Er isst seinen Kuchen selbst.
