# Model-written, without sight of the library. Its art for school topics was then added with these in view.
The Journey of a Raindrop:
  - The sun shines on the sea and warms the water.
  - A little drop called Drip rises into the sky.
  - High up, it gets cold and becomes part of a cloud.
  - Drip falls on a mountain as rain.
  - A river carries Drip back to the sea.
A Day at the Museum:
  - Class 6 takes the bus to the city museum.
  - A guide shows them a huge dinosaur skeleton.
  - Maya stops to draw a fossil and loses her group.
  - She asks a guard for help.
  - Together they find the class in the gift shop.
Ben Cleans the Park:
  - Ben sees a lot of rubbish in the park.
  - He calls his friends, and they bring gloves and bags.
  - They sort paper, glass and plastic into different bins.
  - A truck takes everything to the recycling centre.
The Young Scribe of Egypt:
  - Nefer lives in a village near the Nile.
  - Every morning she learns to write on papyrus.
  - One day she sails to the pyramids with her father.
  - They watch the workers pull heavy stones.
  - Nefer counts the stones and finds a mistake in the plan.
  - The pharaoh thanks her with a golden pen.
A Better Lunch:
  - Leo eats only sweets and crisps, and he is always tired.
  - His grandmother takes him to the market.
  - They buy carrots, tomatoes and apples.
  - At home they cook a big pot of vegetable soup.
  - The next day Leo has enough energy to play football.
Sports Day:
  - It was sports day, and Amira was nervous.
  - She came third in the long jump.
  - In the last race, her friend Jack fell over.
  - Amira stopped and helped him up.
  - They crossed the finish line together, and everyone cheered.
A Trip to the Planets:
  - Captain Kim and her robot leave Earth in a rocket.
  - First they land on Mars and collect red rocks.
  - Then they fly past Jupiter, the biggest planet.
  - They take photos of the rings of Saturn.
  - Neptune is too cold, so they decide to go home.
Tom Visits the Doctor:
  - Tom wakes up with a sore throat and a headache.
  - His father takes him to the doctor.
  - She checks his temperature and listens to his chest.
  - She says he should rest and drink warm tea.
  - After three days, Tom is back at school.
The Festival of Lights:
  - Priya's family is getting ready for Diwali.
  - They clean the house and make colourful patterns on the floor.
  - Priya invites her new neighbour Oliver to dinner.
  - In the evening they light small lamps in the garden.
  - Everyone shares sweets and watches the fireworks.
What Will I Be?:
  - Rosa does not know which job she wants to do.
  - On Monday she helps a baker make bread.
  - On Tuesday a firefighter shows her the fire engine.
  - On Wednesday she watches a vet look after a sick puppy.
  - Rosa decides that she is going to work with animals.
