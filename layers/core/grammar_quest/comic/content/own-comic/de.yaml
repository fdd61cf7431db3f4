title: Mach deinen eigenen Comic
summary: Schreib, was du willst, und sieh es als Bild.
first: Die Bühne ist leer. Wer ist da, und was passiert?
next: Wie geht es weiter?
ending: Diesen Comic hast du selbst geschrieben, Wort für Wort.
