# What a name most often stands for. One that isn't here goes by a pronoun, or else gets the first of these.
- items: [girl, schoolgirl, friend, student]
  pronouns: she, her, herself
  names: >-
    aisha, alice, amelia, amina, amira, amy, ana, anna, anne, ava, beatriz, bella, beth, camila, carla, carmen,
    charlotte, chloe, claire, clara, daisy, diana, elena, eliza, ella, ellie, emily, emma, eva, fatima, grace, hana,
    hannah, helen, holly, ines, iryna, isabel, isabella, ivy, jane, jenny, jessica, jill, julia, julie, kate, katie,
    laura, layla, lea, leah, leila, lena, lila, lily, linda, lisa, lola, lucia, lucy, luna, maria, marie, marta,
    mary, maya, megan, mei, mia, mina, molly, nadia, nina, noor, nora, oksana, olena, olga, olivia, paula, priya,
    rachel, rosa, rose, ruby, sally, sara, sarah, sofia, sophia, sophie, sue, susan, tina, valentina, yasmin, yuki,
    zara, zoe
- items: [boy, child, teenager]
  pronouns: he, him, his, himself
  names: >-
    adam, ahmed, alex, ali, amir, andrew, andriy, andy, arjun, ben, bill, billy, bob, carlos, charlie, chen, chris,
    dan, daniel, danny, david, diego, eric, ethan, felix, finn, frank, fred, george, harry, hassan, henry, hugo,
    ivan, jack, jake, james, jamal, jim, joao, joe, john, jose, josh, juan, karim, ken, kenji, kevin, kofi, leo,
    liam, louis, luca, lucas, luis, lukas, luke, marco, mark, martin, mateo, matt, max, michael, miguel, mike,
    mohammed, nick, noah, oliver, omar, oscar, pablo, paul, pedro, pete, peter, pierre, raj, ravi, robert, ryan, sam,
    simon, steve, taras, theo, thomas, tim, toby, tom, tommy, tony, wei, william, yusuf
- items: [woman, neighbour, customer]
  names: mrs, ms, miss, madam
  are_titles: true
- items: [man, father, office worker]
  names: mr, sir
  are_titles: true
- items: [doctor, scientist]
  names: dr
  are_titles: true
- items: [pilot, sailor]
  names: captain, commander
  are_titles: true
- items: [dog]
  names: buddy, fido, rex, rover, spot
- items: [cat]
  names: fluffy, mittens, tibbles, whiskers
