meta:
  id: zoo-photo
  kind: story
  title: A Day at the Zoo
  summary: Grandma wanted one really good photo.
  level: A2
tense: past
panels:
  - background: zoo
    prompt: How did the story begin? Write in the past tense.
    answers:
      - An old woman went to the zoo.
      - She took a photo of a monkey.
      - She saw a monkey.
      - Grandma had a camera.
      - The monkey looked at her.
      - She visited the zoo.
      - She was at the zoo.
      - She liked the monkey.
    picture: The grandma photographs a monkey.

  - background: zoo
    prompt: What happened next?
    answers:
      - The monkey stole her camera.
      - The woman was angry.
      - The monkey took the camera and ran away.
      - She shouted at the monkey.
      - She lost her camera.
    picture: The monkey steals a camera. The grandma is angry.

  - background: zoo
    prompt: How did the story end?
    answers:
      - The monkey took a photo of the woman.
      - The woman ate a banana.
      - The monkey gave her a banana.
      - The monkey used the camera.
      - She was happy.
      - The monkey became a photographer.
    picture: The monkey photographs the grandma. The grandma eats a banana.
ending: It was the best photo of the holiday. The monkey now does weddings.
