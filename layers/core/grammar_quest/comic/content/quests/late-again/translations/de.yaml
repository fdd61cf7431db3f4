# Model-written translation.
title: Schon wieder zu spät
summary: Max hatte jeden Morgen eine neue Ausrede, und seine Lehrerin glaubte ihm kein Wort.
prompts:
  - Am Montag kam Max zu spät, mit leerer Tasche. Was erzählte er seiner Lehrerin?
  - Am Dienstag kam er zu Fuß und noch später. Was sagte er diesmal?
  - „Schluss mit den Märchen!“ Sie hatte nach dem Unterricht eine Aufgabe für ihn. Was sagte sie ihm?
  - Am Mittwoch musste die Lehrerin zur Schule rennen. Was war passiert, bevor sie aus dem Haus ging?
  - Sie kam ohne die Prüfungsbögen. Warum freute sich die Klasse so? Sag, was passiert war.
  - Der Schulleiter wollte wissen, warum sie zu spät gekommen war. Was erzählte sie ihm?
ending: „Schluss mit den Märchen!“, sagte der Schulleiter und gab ihr den Besen. Max blieb und half. Draußen betrachtete der Bär das neue Motorrad des Schulleiters.
