# For each background, the words that suggest it in a story, though they don't name it. Lemmas. Model-written.
ancient_city: rome, athens, sparta, roman, gladiator, centurion, emperor, philosopher, chariot, toga
bakehouse: baker, bakery, dough
beach: tide, sandcastle, lifeguard, surfer, shell
bedroom: wake, wake up, bedtime, nightmare, fever, flu, headache
building_site: builder, bricklayer, crane, digger, bulldozer, cement
campground: camp, camping, campsite, tent, campfire, scout
classroom: lesson, teacher, test, exam, maths, math, spelling, timetable, election
farm: farmer, harvest, tractor, crop
festival: diwali, eid, holi, hanukkah, new year, firework, lantern
fire_station: firefighter, fire engine
great_hall: throne, feast, banquet, king, queen
harbour: voyage, viking, longship, ferry, lighthouse, sailor, fisherman
hospital: doctor, nurse, dentist, vet, surgeon, patient, operation, injection, x-ray
laboratory: experiment, scientist, science, chemistry, microscope, test tube, magnet, circuit, invention, electricity
museum: dinosaur skeleton, exhibit
nile: pyramid, pharaoh, sphinx, papyrus, scribe, egyptian, hieroglyph, tomb
party_room: party, birthday, celebration, wedding, christmas, halloween, thanksgiving
polar_sea: iceberg, polar bear, penguin, walrus, igloo
recycling_centre: recycle
running_track: sports day, race, relay, marathon, long jump, high jump, finish line, athletics, athlete, olympics
savanna: lion, zebra, giraffe, elephant, rhino, drought
skyline: >-
  amsterdam, bangkok, barcelona, beijing, berlin, buenos aires, cairo, chicago, delhi, dubai, dublin, edinburgh,
  hong kong, istanbul, kyiv, lagos, lisbon, london, los angeles, madrid, manchester, moscow, mumbai, nairobi, new york,
  paris, prague, rio, seoul, shanghai, singapore, tokyo, toronto, venice, vienna, warsaw, washington, skyscraper
space: planet, mercury, venus, jupiter, saturn, uranus, neptune, comet, asteroid, satellite, astronaut, orbit, gravity
sports_hall: gym, gymnastics, basketball, volleyball, badminton, judo, karate
stadium: football, soccer, rugby, hockey, goalkeeper, referee, tournament
stage: rehearsal, rehearse, audience, choir, orchestra, band, performance
vegetable_garden: seed, seedling, compost, greenhouse, gardener
village_green: village, villager, peasant
volcanic_land: volcano, lava, eruption, erupt, magma
workshop: factory, machine, engineer, mechanic, carpenter
atlas: >-
  africa, america, argentina, asia, australia, bangladesh, brazil, britain, canada, chile, china, colombia, england,
  ethiopia, europe, finland, france, germany, ghana, greece, iceland, india, indonesia, iran, ireland, italy, japan,
  kenya, korea, mexico, morocco, nepal, netherlands, new zealand, nigeria, norway, pakistan, peru, poland, portugal,
  russia, scotland, spain, sweden, switzerland, thailand, ukraine, vietnam, wales, geography
