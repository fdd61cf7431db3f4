detective:
  build: stocky
  skin: "#f8c9a0"
  hair: "#6a3a28"
  head: [bald, moustache, round nose]
  hat: deerstalker
  wears: {shirt: "#fffdf6", trench coat: null, trousers: null, shoes: null}
chef:
  build: round
  skin: "#9a5f3e"
  hair: "#38263b"
  head: [cropped, thin moustache, round nose]
  hat: toque
  wears: {chef's whites: null, waist apron: null, striped trousers: null, shoes: "#4a3d52"}
grandma:
  build: short
  skin: "#f3c596"
  hair: "#e4e4f0"
  head: [bun, red glasses, stud]
  wears: {spotted dress: null, cardigan: null, pearls: null, trainers: null}
pirate:
  build: stocky
  skin: "#c98a5b"
  hair: "#54303a"
  head: [curls, lashes, hoop]
  hat: tricorne
  wears: {sailor's stripes: null, pirate's coat: null, trousers: "#2ba39e", boots: "#4a3d52"}
boy:
  build: child
  skin: "#fbd3b4"
  hair: "#e0702f"
  head: [spiky, freckles]
  wears: {striped jumper: null, jeans: null, trainers: "#f5913a"}
girl:
  build: child
  skin: "#a0623e"
  hair: "#553645"
  head: [puffs, lashes]
  wears: {star dress: null, trainers: null}
man:
  build: adult
  skin: "#e8b482"
  hair: "#54303a"
  head: [short]
  wears: {shirt: "#4388d1", trousers: "#4a4452", shoes: null}
woman:
  build: slim
  skin: "#a0623e"
  hair: "#38303f"
  head: [afro, lashes, hoop]
  wears: {dress: "#e5533f", shoes: "#fcc93f"}
child:
  build: child
  skin: "#e8b482"
  hair: "#38303f"
  head: [curly]
  wears: {t-shirt: "#f5913a", shorts: "#3d4a7d", trainers: "#4388d1"}
baby:
  build: baby
  skin: "#e8b482"
  hair: "#7d4a34"
  head: [tuft]
  wears: {sleepsuit: null, trainers: "#fffdf6"}
teenager:
  build: teenager
  skin: "#c98a5b"
  hair: "#38303f"
  head: [quiff]
  wears: {hoodie: null, jeans: "#3d4a7d", trainers: null}
mother:
  build: adult
  skin: "#fbd3b4"
  hair: "#7d4a34"
  head: [long, lashes]
  wears: {t-shirt: "#fcc93f", cardigan: "#2ba39e", jeans: null, shoes: "#e5533f"}
father:
  build: broad
  skin: "#a0623e"
  hair: "#38303f"
  head: [cropped, beard]
  wears: {jumper: "#f5913a", jeans: "#3d4a7d", shoes: null}
grandpa:
  build: stocky
  skin: "#c98a5b"
  hair: "#eeeef5"
  head: [bald, wrinkles, moustache, glasses]
  wears: {shirt: "#fffdf6", cardigan: "#7f9150", trousers: "#9a5f3e", shoes: "#4a4452"}
friend:
  build: teenager
  skin: "#fbd3b4"
  hair: "#c85a2e"
  head: [plaits, freckles, lashes]
  wears: {t-shirt: "#fffdf6", dungarees: "#2ba39e", trainers: "#fcc93f"}
neighbour:
  build: round
  skin: "#f8c9a0"
  hair: "#b9b7c6"
  head: [bob, lashes, glasses]
  wears: {jumper: "#62b257", skirt: "#3d4a7d", shoes: null}
customer:
  build: adult
  skin: "#c98a5b"
  hair: "#54303a"
  head: [headscarf, lashes]
  wears: {coat: "#2ba39e", trousers: "#4a4452", shoes: null}
student:
  build: teenager
  skin: "#e8b482"
  hair: "#38303f"
  head: [bob, lashes, glasses]
  wears: {shirt and tie: "#fffdf6", jacket: "#3d4a7d", skirt: "#b8456b", rucksack: null, socks: null, shoes: "#4a4452"}
teacher:
  build: adult
  skin: "#855036"
  hair: "#38303f"
  head: [bun, lashes, glasses]
  wears: {shirt: "#fffdf6", cardigan: "#f5913a", skirt: "#2ba39e", shoes: null}
librarian:
  build: slim
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [curly, glasses]
  wears: {shirt: "#a9d4f2", cardigan: "#b8456b", trousers: "#9d9bab", shoes: null}
doctor:
  build: adult
  skin: "#c98a5b"
  hair: "#38303f"
  head: [low bun, lashes]
  wears: {shirt: "#2ba39e", white coat: null, stethoscope: null, trousers: null, shoes: "#4a4452"}
nurse:
  build: adult
  skin: "#a0623e"
  hair: "#38303f"
  head: [cropped]
  wears: {scrubs: null, trainers: "#fffdf6"}
patient:
  build: stocky
  skin: "#fbd3b4"
  hair: "#eebf55"
  head: [short]
  wears: {pyjamas: null, shoes: "#e5533f"}
police officer:
  build: broad
  skin: "#e8b482"
  hair: "#54303a"
  head: [short]
  hat: peaked cap
  hat_colour: "#3d4a7d"
  wears: {uniform: null, shoes: "#4a4452"}
policewoman:
  build: adult
  skin: "#a0623e"
  hair: "#38303f"
  head: [low bun, lashes]
  hat: peaked cap
  hat_colour: "#3d4a7d"
  wears: {uniform: null, shoes: "#4a4452"}
firefighter:
  build: broad
  skin: "#c98a5b"
  hair: "#54303a"
  head: [cropped]
  hat: fire helmet
  hat_colour: "#e5533f"
  wears: {firefighter's coat: null, trousers: null, boots: "#4a4452", gloves: "#fcc93f"}
farmer:
  build: stocky
  skin: "#f8c9a0"
  hair: "#c85a2e"
  head: [short, beard]
  hat: sun hat
  hat_colour: "#f2d488"
  wears: {checked shirt: null, dungarees: null, boots: "#62b257"}
gardener:
  build: short
  skin: "#e8b482"
  hair: "#b9b7c6"
  head: [bob, lashes]
  hat: sun hat
  hat_colour: "#f79bb0"
  wears: {shirt: "#fcc93f", apron: null, jeans: null, boots: "#e5533f", gloves: "#2ba39e"}
postman:
  build: adult
  skin: "#fbd3b4"
  hair: "#7d4a34"
  head: [short]
  hat: peaked cap
  hat_colour: "#e5533f"
  wears: {shirt: "#a9d4f2", postbag: null, shorts: "#3d4a7d", socks: null, shoes: "#4a4452"}
waiter:
  build: slim
  skin: "#c98a5b"
  hair: "#38303f"
  head: [quiff, thin moustache]
  wears: {shirt: "#fffdf6", waistcoat and bow tie: null, trousers: "#4a4452", shoes: "#4a4452"}
waitress:
  build: slim
  skin: "#fbd3b4"
  hair: "#eebf55"
  head: [ponytail, lashes]
  wears: {dress: "#2ba39e", waist apron: "#fffdf6", shoes: "#4a4452"}
driver:
  build: round
  skin: "#e8b482"
  hair: "#b9b7c6"
  head: [short, moustache]
  hat: flat cap
  hat_colour: "#7f9150"
  wears: {shirt: "#fffdf6", jacket: "#9a5f3e", trousers: null, shoes: null}
pilot:
  build: adult
  skin: "#e8b482"
  hair: "#38303f"
  head: [low bun, lashes]
  hat: peaked cap
  hat_colour: "#fffdf6"
  wears: {pilot's jacket: null, shoes: "#4a4452"}
astronaut:
  build: stocky
  skin: "#a0623e"
  hair: "#38303f"
  head: [cropped, lashes]
  hat: space helmet
  hat_colour: "#fffdf6"
  wears: {spacesuit: null, boots: "#9d9bab", gloves: "#f5913a"}
scientist:
  build: slim
  skin: "#855036"
  hair: "#b9b7c6"
  head: [wild, glasses]
  wears: {shirt and tie: null, white coat: null, trousers: "#9569c4", shoes: null}
artist:
  build: slim
  skin: "#fbd3b4"
  hair: "#c85a2e"
  head: [curls, lashes]
  hat: beret
  hat_colour: "#9569c4"
  wears: {painter's smock: null, trousers: "#4a4452", shoes: "#e5533f"}
musician:
  build: adult
  skin: "#855036"
  hair: "#38303f"
  head: [afro, beard]
  wears: {t-shirt: "#fcc93f", jacket: "#9569c4", jeans: "#4a4452", trainers: null}
singer:
  build: slim
  skin: "#c98a5b"
  hair: "#e57fb0"
  head: [long, lashes, hoop]
  wears: {t-shirt: "#fffdf6", sparkly jacket: null, trousers: "#4a4452", boots: "#fcc93f"}
actor:
  build: adult
  skin: "#f8c9a0"
  hair: "#38303f"
  head: [quiff]
  wears: {shirt: "#fffdf6", sparkly jacket: "#b8456b", neckerchief: "#fcc93f", trousers: "#4a4452", shoes: "#4a4452"}
dancer:
  build: slim
  skin: "#e8b482"
  hair: "#38303f"
  head: [bun, lashes]
  wears: {tutu: null, shoes: "#f79bb0"}
footballer:
  build: adult
  skin: "#a0623e"
  hair: "#38303f"
  head: [curly]
  wears: {sports shirt: null, shorts: "#fffdf6", socks: "#e5533f", trainers: "#4a4452"}
athlete:
  build: slim
  skin: "#f8c9a0"
  hair: "#eebf55"
  head: [ponytail, lashes]
  hat: headband
  hat_colour: "#e5533f"
  wears: {t-shirt: "#62b257", medal: null, shorts: "#3d4a7d", trainers: "#f5913a"}
coach:
  build: broad
  skin: "#fbd3b4"
  hair: "#b9b7c6"
  head: [short]
  hat: cap
  hat_colour: "#4388d1"
  wears: {t-shirt: "#fffdf6", jacket: "#4388d1", trousers: "#4388d1", trainers: "#fffdf6"}
builder:
  build: broad
  skin: "#c98a5b"
  hair: "#54303a"
  head: [short, beard]
  hat: hard hat
  hat_colour: "#fcc93f"
  wears: {t-shirt: "#9d9bab", safety vest: null, jeans: null, boots: null}
mechanic:
  build: adult
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [ponytail, lashes]
  hat: cap
  hat_colour: "#e5533f"
  wears: {boiler suit: null, boots: "#4a4452"}
cleaner:
  build: stocky
  skin: "#e8b482"
  hair: "#38303f"
  head: [short]
  wears: {t-shirt: "#fffdf6", apron: "#4388d1", trousers: "#9d9bab", gloves: "#fcc93f", shoes: "#4a4452"}
office worker:
  build: adult
  skin: "#fbd3b4"
  hair: "#54303a"
  head: [short, glasses]
  wears: {suit: null, shoes: null}
manager:
  build: adult
  skin: "#a0623e"
  hair: "#54303a"
  head: [bob, lashes, stud]
  wears: {shirt: "#fffdf6", jacket: "#b8456b", trousers: "#4a4452", shoes: "#4a4452"}
reporter:
  build: slim
  skin: "#e8b482"
  hair: "#7d4a34"
  head: [bob, lashes]
  wears: {shirt: "#fffdf6", coat: "#fcc93f", jeans: null, boots: null}
shop assistant:
  build: slim
  skin: "#c98a5b"
  hair: "#54303a"
  head: [ponytail, lashes]
  wears: {t-shirt: "#fffdf6", apron: "#e5533f", jeans: null, trainers: "#2ba39e"}
fisherman:
  build: stocky
  skin: "#fbd3b4"
  hair: "#eeeef5"
  head: [short, beard]
  hat: rain hat
  hat_colour: "#fcc93f"
  wears: {coat: "#fcc93f", trousers: null, boots: "#62b257"}
sailor:
  build: adult
  skin: "#e8b482"
  hair: "#7d4a34"
  head: [short]
  hat: sailor's cap
  hat_colour: "#fffdf6"
  wears: {sailor's top: null, trousers: null, shoes: "#4a4452"}
tourist:
  build: round
  skin: "#fbd3b4"
  hair: "#eebf55"
  head: [short]
  hat: sun hat
  hat_colour: "#fffdf6"
  wears: {flowery shirt: null, shorts: "#2ba39e", socks: null, shoes: null}
explorer:
  build: adult
  skin: "#c98a5b"
  hair: "#54303a"
  head: [plaits, lashes]
  hat: sun hat
  hat_colour: "#7f9150"
  wears: {shirt: "#e4ac5c", rucksack: "#e5533f", shorts: "#7f9150", boots: null}
soldier:
  build: stocky
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [short]
  hat: bearskin
  hat_colour: "#4a4452"
  wears: {guard's tunic: null, trousers: "#4a4452", shoes: "#4a4452", gloves: "#fffdf6"}
judge:
  build: short
  skin: "#a0623e"
  hair: "#b9b7c6"
  head: [cropped, lashes, glasses]
  hat: wig
  hat_colour: "#fffdf6"
  wears: {judge's robe: null, shoes: "#4a4452"}
king:
  build: round
  skin: "#c98a5b"
  hair: "#b9b7c6"
  head: [short, beard]
  hat: crown
  hat_colour: "#fcc93f"
  wears: {royal coat: null, trousers: "#9569c4", shoes: "#fcc93f"}
queen:
  build: adult
  skin: "#855036"
  hair: "#38303f"
  head: [curls, lashes, stud]
  hat: crown
  hat_colour: "#fcc93f"
  wears: {gown: "#9569c4", pearls: null, shoes: "#fcc93f"}
prince:
  build: teenager
  skin: "#e8b482"
  hair: "#38303f"
  head: [short]
  hat: tiara
  hat_colour: "#fcc93f"
  wears: {prince's tunic: null, cape: null, trousers: "#fffdf6", boots: "#4a4452"}
princess:
  build: teenager
  skin: "#c98a5b"
  hair: "#54303a"
  head: [long, lashes]
  hat: tiara
  hat_colour: "#fcc93f"
  wears: {gown: null, shoes: "#fffdf6"}
knight:
  build: stocky
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [short]
  hat: knight's helmet
  hat_colour: "#cdd0dc"
  wears: {armour: null, boots: "#9d9bab", gloves: "#9d9bab"}
wizard:
  build: short
  skin: "#f8c9a0"
  hair: "#eeeef5"
  head: [long, long beard, round nose]
  hat: pointed hat
  hat_colour: "#3d4a7d"
  wears: {robe: null, shoes: null}
witch:
  build: short
  skin: "#fbd3b4"
  hair: "#f5713a"
  head: [curls, lashes]
  hat: pointed hat
  hat_colour: "#4a4452"
  wears: {robe: "#9569c4", boots: "#4a4452"}
magician:
  build: stocky
  skin: "#a0623e"
  hair: "#38303f"
  head: [cropped, thin moustache]
  hat: top hat
  hat_colour: "#4a4452"
  wears: {suit: "#4a4452", cape: "#9569c4", gloves: "#fffdf6", shoes: "#4a4452"}
clown:
  build: round
  skin: "#fbd3b4"
  hair: "#f5713a"
  head: [afro, clown's face]
  hat: party hat
  hat_colour: "#4388d1"
  wears: {clown's suit: null, gloves: "#fffdf6", trainers: null}
cowboy:
  build: adult
  skin: "#c98a5b"
  hair: "#54303a"
  head: [short]
  hat: cowboy hat
  hat_colour: "#e4ac5c"
  wears: {shirt: "#a9d4f2", cowboy's waistcoat: null, neckerchief: null, jeans: null, boots: null}
superhero:
  build: broad
  skin: "#a0623e"
  hair: "#38303f"
  head: [quiff]
  wears: {hero's suit: null, cape: null, boots: "#e5533f", gloves: null}
thief:
  build: slim
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [short, mask]
  hat: woolly hat
  hat_colour: "#4a4452"
  wears: {striped jumper: "#4a4452", trousers: "#4a4452", gloves: "#4a4452", shoes: "#4a4452"}
fairy:
  build: child
  skin: "#c98a5b"
  hair: "#e57fb0"
  head: [bob, lashes]
  hat: flowers
  hat_colour: "#fcc93f"
  wears: {dress: "#62b257", wings: null, shoes: "#f79bb0"}
vet:
  build: adult
  skin: "#fbd3b4"
  hair: "#c85a2e"
  head: [ponytail, lashes]
  wears: {shirt: "#62b257", paw badge: null, trousers: "#62b257", trainers: "#fffdf6"}
dentist:
  build: adult
  skin: "#e8b482"
  hair: "#38303f"
  head: [short, glasses]
  wears: {shirt: "#a9d4f2", white coat: null, tooth badge: null, trousers: "#2ba39e", shoes: "#4a4452"}
surgeon:
  build: adult
  skin: "#a0623e"
  hair: "#38303f"
  head: [low bun, lashes, surgical mask]
  hat: woolly hat
  hat_colour: "#a9d4f2"
  wears: {scrubs: null, gloves: "#fffdf6", trainers: "#fffdf6"}
hairdresser:
  build: slim
  skin: "#c98a5b"
  hair: "#9569c4"
  head: [bob, lashes, hoop]
  wears: {t-shirt: "#f79bb0", apron: "#4a4452", scissors and comb: null, jeans: null, shoes: "#4a4452"}
barber:
  build: stocky
  skin: "#e8b482"
  hair: "#38303f"
  head: [quiff, moustache]
  wears: {shirt: "#fffdf6", apron: "#3d4a7d", scissors and comb: null, trousers: "#4a4452", shoes: null}
headteacher:
  build: broad
  skin: "#a0623e"
  hair: "#b9b7c6"
  head: [bald, glasses, moustache]
  wears: {suit: "#9a5f3e", name badge: null, shoes: "#4a4452"}
santa:
  build: round
  skin: "#f8c9a0"
  hair: "#eeeef5"
  head: [short, long beard, round nose]
  hat: Santa's hat
  hat_colour: "#e5533f"
  wears: {Santa's coat: null, trousers: "#e5533f", boots: "#4a4452"}
ninja:
  build: teenager
  skin: "#e8b482"
  hair: "#38303f"
  head: [cropped, ninja's hood]
  wears: {ninja's suit: null, shoes: "#4a4452"}
zombie:
  build: slim
  skin: "#a9d18a"
  hair: "#4a4452"
  head: [spiky, stitches]
  wears: {patched shirt: null, shorts: "#9a5f3e", shoes: "#4a4452"}
vampire:
  build: slim
  skin: "#e9e2f2"
  hair: "#38303f"
  head: [widow's peak, fangs]
  wears: {shirt: "#fffdf6", waistcoat and bow tie: "#b8456b", high-collared cape: null, trousers: "#4a4452", shoes: "#4a4452"}
elf:
  build: child
  skin: "#fbd3b4"
  hair: "#c85a2e"
  head: [short, pointed ears]
  hat: elf's hat
  hat_colour: "#62b257"
  wears: {jumper: "#62b257", striped trousers: "#e5533f", boots: "#62b257"}
giant:
  build: giant
  skin: "#f8c9a0"
  hair: "#c85a2e"
  head: [wild, beard, round nose]
  wears: {shirt: "#62b257", cowboy's waistcoat: null, trousers: "#9a5f3e", boots: "#4a4452"}
bride:
  build: slim
  skin: "#c98a5b"
  hair: "#38303f"
  head: [low bun, lashes, stud]
  hat: veil
  hat_colour: "#fffdf6"
  wears: {wedding dress: null, shoes: "#fffdf6"}
angel:
  build: teenager
  skin: "#a0623e"
  hair: "#38303f"
  head: [curls, lashes]
  hat: halo
  hat_colour: "#fcc93f"
  wears: {robe: "#fffdf6", wings: "#fffdf6", shoes: "#fcc93f"}
photographer:
  build: adult
  skin: "#e8b482"
  hair: "#7d4a34"
  head: [ponytail, lashes]
  wears: {shirt: "#fcc93f", big camera: null, jeans: null, boots: null}
baker:
  build: round
  skin: "#fbd3b4"
  hair: "#eebf55"
  head: [low bun, lashes]
  hat: toque
  hat_colour: "#fffdf6"
  wears: {t-shirt: "#a9d4f2", apron: "#fffdf6", loaves: null, trousers: "#9d9bab", shoes: null}
courier:
  build: adult
  skin: "#855036"
  hair: "#38303f"
  head: [cropped]
  hat: cap
  hat_colour: "#f5913a"
  wears: {t-shirt: "#f5913a", parcel on a strap: null, trousers: "#4a4452", trainers: null}
schoolgirl:
  build: child
  skin: "#fbd3b4"
  hair: "#eebf55"
  head: [plaits, lashes]
  wears: {shirt: "#fffdf6", cardigan: "#e5533f", skirt: "#3d4a7d", rucksack: "#2ba39e", socks: null, shoes: "#4a4452"}
writer:
  build: short
  skin: "#c98a5b"
  hair: "#b9b7c6"
  head: [bun, lashes, glasses]
  wears: {jumper: "#9569c4", pages and pen: null, skirt: "#4a4452", shoes: null}
reader:
  build: slim
  skin: "#a0623e"
  hair: "#38303f"
  head: [curly, glasses]
  wears: {jumper: "#2ba39e", open book: null, jeans: null, shoes: null}
composer:
  build: stocky
  skin: "#fbd3b4"
  hair: "#b9b7c6"
  head: [wild]
  wears: {suit: "#4a4452", sheet music: null, shoes: "#4a4452"}
director:
  build: stocky
  skin: "#e8b482"
  hair: "#7d4a34"
  head: [short, beard, glasses]
  hat: beret
  hat_colour: "#4a4452"
  wears: {jumper: "#e5533f", clapperboard: null, jeans: null, trainers: null}
engineer:
  build: adult
  skin: "#855036"
  hair: "#38303f"
  head: [low bun, lashes]
  hat: hard hat
  hat_colour: "#fffdf6"
  wears: {shirt: "#fffdf6", safety vest: null, blueprint: null, trousers: null, boots: null}
lawyer:
  build: slim
  skin: "#c98a5b"
  hair: "#38303f"
  head: [cropped, glasses]
  hat: wig
  hat_colour: "#fffdf6"
  wears: {suit: "#4a4452", cape: "#4a4452", open book: "#3d4a7d", shoes: "#4a4452"}
receptionist:
  build: slim
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [bob, lashes]
  hat: headset
  hat_colour: "#9d9bab"
  wears: {shirt: "#fffdf6", jacket: "#2ba39e", name badge: null, skirt: "#2ba39e", shoes: "#4a4452"}
secretary:
  build: slim
  skin: "#e8b482"
  hair: "#7d4a34"
  head: [quiff, glasses]
  wears: {shirt and tie: null, pages and pen: null, trousers: "#9d9bab", shoes: null}
interviewer:
  build: adult
  skin: "#a0623e"
  hair: "#38303f"
  head: [cropped]
  wears: {suit: "#4388d1", microphone: null, shoes: "#4a4452"}
spy:
  build: slim
  skin: "#f8c9a0"
  hair: "#38303f"
  head: [bob, dark glasses]
  hat: cowboy hat
  hat_colour: "#4a4452"
  wears: {shirt: "#fffdf6", trench coat: "#9d9bab", trousers: "#4a4452", boots: "#4a4452"}
tour guide:
  build: adult
  skin: "#e8b482"
  hair: "#38303f"
  head: [ponytail, lashes]
  hat: cap
  hat_colour: "#fcc93f"
  wears: {t-shirt: "#2ba39e", guide's flag: null, trousers: "#9a5f3e", trainers: null}
security guard:
  build: broad
  skin: "#855036"
  hair: "#38303f"
  head: [cropped]
  hat: peaked cap
  hat_colour: "#4a4452"
  wears: {uniform: "#4a4452", shoes: "#4a4452"}
referee:
  build: adult
  skin: "#c98a5b"
  hair: "#38303f"
  head: [bald]
  wears: {referee's shirt: null, shorts: "#4a4452", socks: "#4a4452", trainers: "#4a4452"}
guitarist:
  build: slim
  skin: "#e8b482"
  hair: "#38303f"
  head: [long, lashes]
  wears: {t-shirt: "#9569c4", guitar on a strap: null, jeans: "#4a4452", boots: null}
tennis player:
  build: slim
  skin: "#a0623e"
  hair: "#38303f"
  head: [ponytail, lashes]
  hat: headband
  hat_colour: "#fffdf6"
  wears: {t-shirt: "#a9d4f2", racket on a strap: null, skirt: "#fffdf6", socks: null, trainers: "#fffdf6"}
cyclist:
  build: slim
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [short]
  hat: cycle helmet
  hat_colour: "#4388d1"
  wears: {t-shirt: "#fcc93f", bicycle badge: null, shorts: "#4a4452", gloves: "#4a4452", trainers: null}
swimmer:
  build: adult
  skin: "#c98a5b"
  hair: "#38303f"
  head: [cropped]
  hat: swimming cap
  hat_colour: "#e5533f"
  wears: {t-shirt: "#3d4a7d", shorts: "#3d4a7d", shoes: "#a9d4f2"}
butcher:
  build: round
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [short, moustache]
  hat: flat cap
  hat_colour: "#fffdf6"
  wears: {shirt: "#fffdf6", apron: "#3d4a7d", sausages: null, trousers: "#4a4452", shoes: null}
zookeeper:
  build: stocky
  skin: "#a0623e"
  hair: "#38303f"
  head: [cropped]
  hat: sun hat
  hat_colour: "#62b257"
  wears: {t-shirt: "#62b257", paw badge: null, shorts: "#9a5f3e", boots: null}
mayor:
  build: round
  skin: "#c98a5b"
  hair: "#b9b7c6"
  head: [bob, lashes, glasses]
  wears: {coat: "#e5533f", chain of office: null, trousers: "#4a4452", shoes: "#4a4452"}
sheriff:
  build: broad
  skin: "#f8c9a0"
  hair: "#b9b7c6"
  head: [short, moustache]
  hat: cowboy hat
  hat_colour: "#9a5f3e"
  wears: {shirt: "#fffdf6", cowboy's waistcoat: "#4a4452", sheriff's star: null, jeans: null, boots: null}
pharaoh:
  build: adult
  skin: "#c98a5b"
  hair: "#38303f"
  head: [bald]
  hat: pharaoh's headdress
  hat_colour: "#fcc93f"
  wears: {robe: "#fffdf6", shoes: "#b97c45"}
scribe:
  build: slim
  skin: "#c98a5b"
  hair: "#38303f"
  head: [bob]
  wears: {robe: "#f6eeda", pages and pen: null, shoes: "#b97c45"}
viking:
  build: broad
  skin: "#f8c9a0"
  hair: "#c85a2e"
  head: [long, beard]
  hat: viking's helmet
  hat_colour: "#aeb2c0"
  wears: {robe: "#7f9150", cape: "#7d4a34", boots: "#6a3a28"}
roman:
  build: adult
  skin: "#e8b482"
  hair: "#54303a"
  head: [short]
  hat: crested helmet
  hat_colour: "#e0b04a"
  wears: {armour: null, cape: "#c8384a", boots: "#7d4a34"}
philosopher:
  build: adult
  skin: "#e8b482"
  hair: "#e4e4f0"
  head: [curly, beard]
  wears: {robe: "#fffdf6", shoes: "#b97c45"}
caveman:
  build: stocky
  skin: "#c98a5b"
  hair: "#54303a"
  head: [wild, beard]
  wears: {dress: "#b97c45", boots: "#7d4a34"}
merchant:
  build: round
  skin: "#a0623e"
  hair: "#38303f"
  head: [short, beard]
  wears: {robe: "#2ba39e", shoes: "#b97c45"}
peasant:
  build: slim
  skin: "#f8c9a0"
  hair: "#7d4a34"
  head: [short]
  hat: flat cap
  hat_colour: "#9a5f3e"
  wears: {patched shirt: null, trousers: "#7d4a34", boots: "#6a3a28"}
archaeologist:
  build: slim
  skin: "#e8b482"
  hair: "#54303a"
  head: [ponytail, lashes, glasses]
  hat: sun hat
  hat_colour: "#f2d488"
  wears: {shirt: "#d9b77e", trousers: "#7d4a34", boots: "#6a3a28"}
ranger:
  build: adult
  skin: "#a0623e"
  hair: "#38303f"
  head: [low bun, lashes]
  hat: cowboy hat
  hat_colour: "#7f9150"
  wears: {shirt: "#7f9150", trousers: "#556b3f", boots: "#6a3a28"}
lifeguard:
  build: slim
  skin: "#c98a5b"
  hair: "#54303a"
  head: [ponytail, lashes]
  hat: cap
  hat_colour: "#e5533f"
  wears: {t-shirt: "#fcc93f", shorts: "#e5533f", trainers: null}
paramedic:
  build: adult
  skin: "#f8c9a0"
  hair: "#c85a2e"
  head: [bob, lashes]
  wears: {boiler suit: "#3f8f5f", stethoscope: null, boots: "#4a3d52"}
miner:
  build: stocky
  skin: "#e8b482"
  hair: "#38303f"
  head: [short, moustache]
  hat: hard hat
  hat_colour: "#fffdf6"
  wears: {boiler suit: "#f5913a", boots: "#4a3d52"}
diver:
  build: slim
  skin: "#a0623e"
  hair: "#38303f"
  head: [cropped, lashes]
  hat: swimming cap
  hat_colour: "#3d4a7d"
  wears: {boiler suit: "#3d4a7d", boots: "#fcc93f"}
volunteer:
  build: teenager
  skin: "#e8b482"
  hair: "#38303f"
  head: [plaits, lashes]
  wears: {t-shirt: "#4388d1", safety vest: null, jeans: null, trainers: null}
