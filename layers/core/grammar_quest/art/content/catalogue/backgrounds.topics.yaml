laboratory:
  description: a laboratory with flasks on a long bench
  words: [laboratory, lab, science lab]
  also: [inside, indoors]
  indoors: true
  parts:
    - {words: [window], area: [60, 90, 200, 210]}
    - {words: [poster], area: [340, 70, 280, 170]}
    - {words: [shelf], area: [690, 130, 230, 170]}
running_track:
  description: a running track with white lanes, a stand and flags
  words: [running track, athletics track, racetrack, race track]
  also: [outside, outdoors]
  parts:
    - {words: [flag, bunting], area: [0, 170, 960, 100]}
    - {words: [stand, crowd], area: [180, 330, 600, 150]}
    - {words: [lane], area: [0, 550, 960, 170]}
nile:
  description: the Nile, with palms on its bank and pyramids beyond
  words: [Nile, River Nile, Nile River, ancient Egypt]
  also: [outside, outdoors]
  parts:
    - {words: [pyramid], area: [470, 230, 440, 180]}
    - {words: [river, water], area: [0, 430, 960, 130]}
    - {words: [palm tree, palm, tree], area: [10, 290, 220, 280]}
    - {words: [sun], area: [250, 60, 100, 100]}
mars:
  description: the red, rocky ground of Mars
  words: [Mars, red planet]
  also: [outside, outdoors]
  parts:
    - {words: [crater], area: [90, 600, 170, 44]}
    - {words: [mountain, hill], area: [0, 330, 960, 190]}
polar_sea:
  description: an icy shore, with icebergs in the sea
  words: [glacier, sea ice, ice sheet, Arctic Ocean, tundra, Greenland, Antarctic]
  also: [outside, outdoors]
  parts:
    - {words: [iceberg], area: [60, 230, 320, 240]}
    - {words: [sea, water], area: [0, 420, 960, 140]}
    - {words: [snow, ice], area: [0, 560, 960, 160]}
savanna:
  description: a golden savanna with flat-topped trees
  words: [savanna, savannah, plain, plains, waterhole, Serengeti]
  also: [outside, outdoors]
  parts:
    - {words: [tree, acacia], area: [0, 290, 340, 260]}
    - {words: [sun], area: [740, 80, 100, 100]}
    - {words: [mountain], area: [380, 320, 440, 170]}
volcanic_land:
  description: bare land below a smoking volcano
  words: [volcanic island, lava field, Pompeii]
  also: [outside, outdoors]
  parts:
    - {words: [volcano], area: [400, 200, 560, 330]}
    - {words: [smoke], area: [560, 30, 260, 170]}
    - {words: [lava], area: [620, 210, 130, 160]}
harbour:
  description: a harbour with boats and a lighthouse
  words: [harbour, harbor, port, dock, quay, pier, marina]
  also: [outside, outdoors]
  parts:
    - {words: [lighthouse], area: [790, 170, 90, 250]}
    - {words: [boat, ship], area: [70, 310, 300, 180]}
    - {words: [sea, water], area: [0, 400, 960, 160]}
skyline:
  description: a big city of tall buildings, seen across a river
  words: [skyline, capital, capital city, metropolis]
  also: [outside, outdoors]
  parts:
    - {words: [building, skyscraper], area: [0, 130, 960, 350]}
    - {words: [river], area: [0, 480, 960, 80]}
    - {words: [bridge], area: [240, 440, 480, 90]}
village_green:
  description: a village of small houses round a green
  words: [village green, hamlet, settlement]
  also: [outside, outdoors]
  parts:
    - {words: [house, cottage], area: [20, 330, 340, 200]}
    - {words: [tree], area: [820, 310, 140, 230]}
ancient_city:
  description: an ancient square with a temple and arches
  words: [ancient Rome, ancient Greece, forum, agora, Acropolis, Colosseum, amphitheatre]
  also: [outside, outdoors]
  parts:
    - {words: [temple], area: [40, 170, 380, 380]}
    - {words: [column, pillar], area: [60, 290, 340, 240]}
    - {words: [arch], area: [560, 290, 400, 260]}
sports_hall:
  description: a sports hall with wall bars and a hoop
  words: [sports hall, gymnasium, school hall, basketball court, court]
  also: [inside, indoors]
  indoors: true
  parts:
    - {words: [hoop, basket], area: [410, 120, 140, 150]}
    - {words: [window], area: [640, 60, 270, 130]}
    - {words: [bench], area: [660, 510, 260, 66]}
party_room:
  description: a room with bunting and balloons
  words: [party room, banquet hall]
  also: [inside, indoors]
  indoors: true
  parts:
    - {words: [balloon], area: [20, 190, 170, 180]}
    - {words: [bunting, decoration], area: [0, 40, 960, 140]}
    - {words: [window], area: [380, 210, 200, 190]}
festival:
  description: a street at dusk, with lanterns and fireworks
  words: [festival, carnival, parade, fair, funfair, fairground, fiesta]
  also: [outside, outdoors]
  parts:
    - {words: [lantern], area: [0, 240, 960, 110]}
    - {words: [firework], area: [80, 30, 780, 180]}
    - {words: [house], area: [0, 350, 960, 210]}
workshop:
  description: a workshop with a machine and a conveyor belt
  words: [workshop, factory floor, warehouse, mill]
  also: [inside, indoors]
  indoors: true
  parts:
    - {words: [machine], area: [30, 250, 230, 330]}
    - {words: [conveyor belt], area: [260, 460, 680, 110]}
    - {words: [window], area: [380, 110, 540, 150]}
recycling_centre:
  description: a recycling centre with four coloured banks
  words: [recycling centre, recycling center, recycling plant, dump, landfill]
  also: [outside, outdoors]
  parts:
    - {words: [bin, container], area: [40, 400, 880, 170]}
    - {words: [sign], area: [410, 170, 140, 130]}
building_site:
  description: a building site with a crane and scaffolding
  words: [building site, construction site, quarry]
  also: [outside, outdoors]
  parts:
    - {words: [crane], area: [440, 70, 480, 490]}
    - {words: [wall, building], area: [40, 300, 330, 260]}
bakehouse:
  description: a bakery with shelves of loaves and a brick oven
  words: [bakehouse, cake shop, patisserie]
  also: [inside, indoors]
  indoors: true
  parts:
    - {words: [oven], area: [670, 200, 260, 370]}
    - {words: [shelf], area: [40, 130, 400, 250]}
campground:
  description: a clearing among pines, with a tent
  words: [campground, camping site, summer camp, clearing]
  also: [outside, outdoors]
  parts:
    - {words: [tent], area: [660, 410, 260, 150]}
    - {words: [tree, pine], area: [0, 240, 280, 320]}
    - {words: [mountain], area: [240, 240, 520, 250]}
atlas:
  description: a wall with a large map of the world
  words: [atlas, continent, equator]
  also: [inside, indoors]
  indoors: true
  parts:
    - {words: [map, world], area: [50, 40, 860, 470]}
fire_station:
  description: a fire station with two red doors
  words: [fire station, firehouse]
  also: [outside, outdoors]
  parts:
    - {words: [door], area: [170, 320, 620, 240]}
    - {words: [bell], area: [450, 170, 60, 60]}
vegetable_garden:
  description: a vegetable garden with beds and a greenhouse
  words: [vegetable garden, vegetable patch, allotment, school garden, orchard]
  also: [outside, outdoors]
  parts:
    - {words: [greenhouse], area: [670, 310, 250, 220]}
    - {words: [tree], area: [0, 260, 230, 270]}
    - {words: [sun], area: [780, 50, 100, 100]}
great_hall:
  description: the stone hall of a castle, with banners and a throne
  words: [great hall, throne room, banqueting hall]
  also: [inside, indoors]
  indoors: true
  parts:
    - {words: [banner, flag], area: [220, 70, 520, 230]}
    - {words: [throne], area: [410, 330, 140, 240]}
    - {words: [window], area: [60, 130, 840, 230]}
