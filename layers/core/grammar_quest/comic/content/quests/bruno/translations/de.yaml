# Model-written translation.
title: Brunos geheimes Leben
summary: Anna arbeitet den ganzen Tag, und ihr Hund bleibt zu Hause. Warum ist er dann müder als sie?
prompts:
  - Anna kommt heim, und Bruno fallen die Augen zu. Was hat er den ganzen Tag gemacht?
  - Er sieht sein Futter nicht einmal an. Anna ist sicher, dass sie den Grund kennt. Was vermutet sie? Verwende „must“.
  - Die Tierärztin sagt, er brauche Erholung, aber Anna ist nicht reich. Wovon träumt sie? Verwende „if“.
  - Gold! Anna fällt nur eine Erklärung ein. Was vermutet sie? Verwende „must“.
  - Eines Abends folgt sie ihm. Er ist ein Star, mit einem königlichen Fan! Was macht die Königin schon den ganzen Abend?
  - Anna hat ihren Urlaub, aber der Star ist nicht glücklich. Was würde er tun, wenn er wählen könnte? Verwende „if“.
ending: Also stellt Bruno eine Katze ein, sonntags für zwei Stunden. Die Katze wirkt in letzter Zeit sehr müde. Unter ihrem Korb liegt eine Geige.
