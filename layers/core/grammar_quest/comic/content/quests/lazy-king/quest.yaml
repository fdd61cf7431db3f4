meta:
  id: lazy-king
  title: The King Who Did Nothing
  summary: Why do anything yourself, when you can have it done? The king is about to find out.
  level: B2
tense: present
cast:
  cleaner: {words: [cleaner, servant, young man, boy]}
  artist: {words: [artist, painter]}
  picture: {words: [picture, painting, portrait, landscape, masterpiece]}
panels:
  - background: castle
    prompt: The king never does anything himself. What is he having done this morning?
    points: [causative]
    answers:
      - The king is having his boots cleaned.
      - He is getting his boots polished by a servant.
      - He gets the cleaner to wash his boots.
    picture: The cleaner cleans the boots.
    entities:
      cleaner: {x: 18}
      boots: {x: 47, scale: 1.3}
      armchair: {x: 77, scale: 1.2, role: tiny_prop}
      king: {on: armchair, y: 88, pose: sitting, flip: true}

  - background: garden
    prompt: Art is far too tiring, but he wants a masterpiece. How does he get one? Use “have” or “get”.
    points: [causative]
    answers:
      - The king has a picture painted by an artist.
      - He is having his portrait painted.
      - He gets an artist to paint a picture for him.
      - He has the work done by a painter.
      - He gets a painter to do it for him.
    picture: The king sleeps on a bench. An artist paints a picture.

  - background: castle
    prompt: It is his birthday, but chewing is such hard work. What does he have done?
    points: [causative]
    answers:
      - The king has his cake eaten by the cleaner.
      - He gets his servant to eat the cake.
      - He has the cleaner eat his birthday cake for him.
    picture: The king sits on an armchair. The cleaner eats a cake.

  - background: bedroom
    prompt: At midnight his stomach is rumbling. What does he regret? Use “wish”.
    points: [wish]
    answers:
      - The king wishes he had eaten the cake himself.
      - He wishes he had not given his cake to the cleaner.
      - He wishes the cleaner had not eaten the cake.
      - He wishes he had kept some cake for himself.
    picture: The king is hungry and sad.
    earlier: [The cleaner eats a cake at a castle.]
    thinks: {king: The king eats a cake.}

  - background: castle
    prompt: He has learnt nothing. His new crown is heavy, but somebody has to wear it. What does he do? Use “have” or “get”.
    points: [causative]
    answers:
      - The king has his crown worn by the cleaner.
      - He gets the cleaner to wear his crown.
      - He has his crown carried by a servant.
    picture: The cleaner wears a crown. The cleaner cheers. The king sleeps on a sofa.

  - background: castle
    prompt: By law, whoever wears the new crown is king. What does the old king wish now?
    points: [wish]
    answers:
      - He wishes he had not given his crown to the cleaner.
      - The old king wishes he were relaxing on the sofa.
      - He wishes he did not have to clean the boots.
      - He wishes he were still the king.
      - He wishes he had worn his new crown.
      - He wishes he had not been so lazy.
    picture: The sad king cleans the boots. The cleaner wears a crown. The cleaner sits on an armchair.
    thinks: {king: The king sleeps on a sofa.}
ending: >-
  The old king would like to have a complaint written, but there is nobody to write it.
  The new king is very popular. He eats his own cake.
