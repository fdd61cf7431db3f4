meta:
  id: vampire
  title: The Vampire Next Door
  summary: Victor is 500 years old and very scary. His new neighbour thinks that he looks cold.
  level: A2
tense: present
cast:
  vampire: {words: [vampire, Victor, man], pronoun: he}
  grandma: {words: [grandma, Rose, old lady, woman, neighbour]}
panels:
  - background: living_room
    prompt: This is Victor the vampire. What does he do all day?
    points: [present_simple]
    picture: The vampire is sleeping on a bed. There is a small teddy bear.
    answers:
      - Victor sleeps all day.
      - He sleeps in his bed.
      - He stays in bed.

  - background: garden
    prompt: Every Monday, he says "Boo!" to Rose. She isn't afraid. What does she give him?
    points: [pronouns]
    picture: Grandma gives the vampire a scarf. It is night.
    answers:
      - She gives him a scarf.
      - Rose gives him a warm scarf.

  - background: kitchen
    prompt: Every Tuesday, he shows her his long teeth. "You are hungry!" she says. What does he eat?
    points: [present_simple]
    picture: The vampire is eating a cake. Grandma is happy.
    answers:
      - Victor eats a cake.
      - He eats her cake every Tuesday.

  - background: living_room
    prompt: Every Wednesday, he runs after her. "Oh, a party!" she says. What do they do together?
    points: [present_simple, pronouns]
    picture: The vampire and Grandma are dancing. There is a radio.
    answers:
      - They dance together.
      - Victor dances with Rose.

  - background: garden
    prompt: On Thursdays, Victor doesn't say "Boo!" He likes Rose now. What does he give her?
    points: [pronouns]
    picture: The vampire gives Grandma a flower. It is night.
    answers:
      - He gives her a flower.
      - Victor brings her a beautiful flower.

  - background: street
    prompt: On Fridays, Rose goes to the shops. How does she get there?
    points: [present_simple]
    picture: Grandma is flying. The vampire is surprised. It is night.
    answers:
      - Rose flies to the shops.
      - She flies in the sky.
ending: >-
  Rose is 900 years old, and she keeps her long teeth in a glass.
  "Your 'Boo!' is very sweet, dear," she says. "Listen to mine." Now Victor sleeps with the light on.
