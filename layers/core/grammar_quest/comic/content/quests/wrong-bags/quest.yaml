meta:
  id: wrong-bags
  title: The Wrong Bags
  summary: Four people, four black bags, and one witch who can't fly home.
  level: A2
tense: present
cast:
  king: {words: [king, old man]}
panels:
  - background: airport
    prompt: The witch opens her bag, but her broom isn't there. What has she got?
    points: [have_got]
    picture: A witch is holding a football. The witch is puzzled. There is a black suitcase.
    answers:
      - The witch has got a football.
      - She has got a ball in her hands.

  - background: airport
    prompt: This player has the wrong bag too. Has he got her broom? No! What has he got?
    points: [have_got]
    picture: The footballer is holding a teddy bear. The witch is angry.
    answers:
      - The footballer has got a teddy bear.
      - He has got a toy bear.

  - background: airport
    prompt: Somebody can't sleep without that toy. Whose teddy bear is it?
    points: [possessives]
    picture: A king is crying. The footballer is holding the teddy bear.
    answers:
      - That is the king's teddy bear.
      - It is the king's.
      - The footballer has got the king's teddy bear.
      - The king is crying because he wants his teddy bear.

  - background: airport
    prompt: Has the king got the broom? No! What has he got?
    points: [have_got]
    picture: The king is holding a bucket. The witch is angry.
    answers:
      - The king has got a bucket.
      - He has got a blue bucket in his hand.

  - background: field
    prompt: It is the cleaner's bucket. Look, there is the cleaner! Whose broom is that?
    points: [possessives]
    picture: A cleaner is flying. The cleaner is holding a broom. The witch is surprised.
    answers:
      - The cleaner has got the witch's broom.
      - That is the witch's broom.
      - It is the witch's.
      - The cleaner is flying with the witch's broom.

  - background: stadium
    prompt: The witch is very angry, and she kicks the ball. One month later, what has she got?
    points: [have_got]
    picture: The witch is holding a trophy. The witch is happy. There is a football. The footballer is surprised.
    answers:
      - The witch has got a trophy.
      - She has got a gold cup.
ending: >-
  Now nobody wants their old bag. The witch is a football star, the castle is clean,
  and the footballer sleeps very well. Only the pilots are unhappy: there is a cleaner at their window.
