# What each spell is known to do. It is never evidence: it only tells which of the lines nearby are about the spell.

# In a fight there is always damage nearby. It is only the effect of a spell that deals that kind.
damage:
  acid:
    told: acid corro sizzl melt
    of: [Acid Arrow, Acid Splash, Prismatic Spray]
  bludgeoning:
    told: slam crush smash
    of: [Animate Objects, Arcane Hand, Black Tentacles, Earthquake, Ice Storm, Meteor Swarm]
  cold:
    told: cold ice icy frost freez froze snow hail
    of: [Cone of Cold, Freezing Sphere, Ice Storm, Prismatic Spray, Ray of Frost, Wall of Ice]
  fire:
    told: fiery flame burn explo deton char scorch ash incinerat ignit
    of: [Burning Hands, Delayed Blast Fireball, Fire Bolt, Fire Storm, Fireball, Flame Blade, Flame Strike, Flaming Sphere,
         Heat Metal, Hellish Rebuke, Incendiary Cloud, Meteor Swarm, Prismatic Spray, Produce Flame, Scorching Ray,
         Wall of Fire]
  force:
    told: beam blast bolt dart dust
    of: [Arcane Hand, Arcane Sword, Disintegrate, Eldritch Blast, Magic Missile, Spiritual Weapon]
  lightning:
    told: lightning electr bolt arcs crackl shock
    of: [Call Lightning, Chain Lightning, Lightning Bolt, Prismatic Spray, Shocking Grasp]
  necrotic:
    told: necro wither decay shrivel drain wilt
    of: [Blight, Chill Touch, Circle of Death, Finger of Death, Harm, Inflict Wounds, Spirit Guardians, Vampiric Touch]
  piercing:
    told: thorn swarm sting spike
    of: [Faithful Hound, Insect Plague, Spike Growth, Wall of Thorns]
  poison:
    told: poison gas chok cough toxic
    of: [Cloudkill, Poison Spray, Prismatic Spray]
  psychic:
    told: psychic insult disadvantage nightmare
    of: [Feeblemind, Phantasmal Killer, Vicious Mockery, Weird]
  radiant:
    told: radian beam divine holy sear blind sunlight
    of: [Branding Smite, Flame Strike, Guardian of Faith, Guiding Bolt, Moonbeam, Sacred Flame, Spirit Guardians, Sunbeam,
         Sunburst]
  slashing:
    told: blades thorn slash
    of: [Blade Barrier, Wall of Thorns]
  thunder:
    told: thunder shockwave pushed blast boom
    of: [Shatter, Thunderwave]

healing:
  told: heal wound conscious warmth eyes_open gash
  of: [Aid, Cure Wounds, Heal, Healing Word, Mass Cure Wounds, Mass Heal, Mass Healing Word,
       Prayer of Healing, Regenerate]

# Spells that deal no damage, but that a target may still save against.
resisted:
  [Animal Friendship, Bane, Banishment, Bestow Curse, Blindness/Deafness, Calm Emotions, Charm Person, Command,
   Compulsion, Confusion, Dominate Beast, Dominate Monster, Dominate Person, Entangle, Enthrall, Eyebite, Faerie Fire, Fear,
   Flesh to Stone, Geas, Grease, Gust of Wind, Hideous Laughter, Hold Monster, Hold Person, Hypnotic Pattern,
   Irresistible Dance, Mass Suggestion, Modify Memory, Planar Binding, Polymorph, Resilient Sphere, Scrying, Slow,
   Stinking Cloud, Suggestion, True Polymorph, Web, Zone of Truth]

# Spells that must hit, and allow no save.
attacks:
  [Acid Arrow, Arcane Hand, Arcane Sword, Chill Touch, Eldritch Blast, Fire Bolt, Flame Blade, Guiding Bolt, Inflict Wounds,
   Produce Flame, Ray of Frost, Scorching Ray, Shocking Grasp, Spiritual Weapon, Vampiric Touch]

# Those of them that attack several times.
volleys: [Eldritch Blast, Scorching Ray]

# Spells that work through the caster's next attacks, whose target is therefore theirs.
riders: [Branding Smite, Divine Favor, Hunter's Mark, True Strike]

# Spells that carry the caster's words.
spoken: [Mass Suggestion, Message, Sending, Suggestion]

# How a table tells of other results, often without the name of the spell. `told` has the beginnings of words,
# with `_` for a space. A quiet result seldom gets more than a nod from the game master, and a spell
# that asks is cast to learn something.
results:
  travel:
    told: teleport vanish reappear blink bamf doorway portal archway appear arriv emerg transport pulled
    of: [Astral Projection, Blink, Demiplane, Dimension Door, Etherealness, Gate, Misty Step, Plane Shift, Teleport,
         Teleportation Circle, Transport via Plants, Tree Stride, Word of Recall]
  travel by tree:
    told: tree bark trunk split
    of: [Transport via Plants, Tree Stride]
  a new shape:
    told: transform shift turns_into turn_into shrink grow swell morph becomes form size
    of: [Alter Self, Animal Shapes, Enlarge/Reduce, Giant Insect, Polymorph, Shapechange, True Polymorph]
  a disguise:
    told: transform shift appearance disguis illus resembl shimmer
    of: [Alter Self, Disguise Self, Seeming]
  mist:
    told: mist cloud vapor gaseous wisp smoke
    of: [Gaseous Form, Wind Walk]
  an illusion:
    told: illus image appear sound duplicate
    of: [Blur, Hallucinatory Terrain, Major Image, Minor Illusion, Mirage Arcane, Mirror Image, Mislead, Programmed Illusion,
         Project Image, Silent Image]
  vanishing:
    quiet: true
    told: invisib vanish disappear banish blink
    of: [Banishment, Greater Invisibility, Invisibility, Maze, Mislead, Sequester]
  stealth:
    quiet: true
    told: shadow stealth plus_ten plus_10 tracks
    of: [Pass Without Trace]
  light:
    told: glow bright light lit illuminat outlin sparkl glitter shines
    of: [Continual Flame, Dancing Lights, Daylight, Faerie Fire, Light, Produce Flame]
  a haze:
    told: fog mist cloud dark obscur gas retch sleet
    of: [Darkness, Fog Cloud, Sleet Storm, Stinking Cloud]
  silence:
    told: silen sound quiet mute
    of: [Silence]
  lifting:
    told: lift aloft flight float hover drift rise flying plummet gently
    of: [Feather Fall, Floating Disk, Fly, Jump, Levitate, Mage Hand, Reverse Gravity, Spider Climb, Telekinesis]
  a hand:
    told: hand fist grab grasp grappl punch pull
    of: [Arcane Hand, Mage Hand, Telekinesis]
  holding:
    told: paraly restrain frozen lock held vines cage globe bubble encapsul encas trapped stunned tentacle petrif
    of: [Black Tentacles, Entangle, Flesh to Stone, Forcecage, Hold Monster, Hold Person, Imprisonment, Planar Binding,
         Power Word Stun, Resilient Sphere, Web]
  sleep:
    told: asleep unconscious slump snor sicken panic
    of: [Eyebite, Sleep]
  a mind swayed:
    told: charm frighten dominat control glaz friendly obey confus compel calm laugh danc memor truth
    of: [Animal Friendship, Calm Emotions, Charm Person, Command, Compulsion, Confusion, Dominate Beast, Dominate Monster,
         Dominate Person, Enthrall, Fear, Feeblemind, Geas, Hideous Laughter, Hypnotic Pattern, Irresistible Dance,
         Mass Suggestion, Modify Memory, Suggestion, Zone of Truth]
  an affliction:
    told: curse disease blind deaf disadvantage affected slowed weaken
    of: [Bane, Bestow Curse, Blindness/Deafness, Contagion, Ray of Enfeeblement, Slow]
  death:
    told: dies dead life
    of: [Power Word Kill]
  an undoing:
    told: dispel counter fizzl dissipat gone fades vanish disrupt interrupt cancel sputter negat suppress
    of: [Antimagic Field, Counterspell, Dispel Evil and Good, Dispel Magic, Remove Curse]
  a cure:
    told: cured condition freed lifted restor clears fades longer poison exhaust paraly disease curse
    of: [Greater Restoration, Lesser Restoration, Protection from Poison, Purify Food and Drink, Remove Curse]
  life:
    told: breath life alive stabl stabiliz gasp cough heartbeat soul conscious
    of: [Gentle Repose, Raise Dead, Reincarnate, Resurrection, Revivify, Spare the Dying, True Resurrection]
  the dead rise:
    told: corpse skeleton zombie rises undead jaw
    of: [Animate Dead, Create Undead, Speak with Dead]
  knowledge:
    asks: true
    told: sense sensing detect learn aura emanat enchant essence presence ping
    of: [Commune With Nature, Detect Evil and Good, Detect Magic, Detect Poison and Disease, Detect Thoughts, Find the Path,
         Find Traps, Identify, Legend Lore, Locate Animals or Plants, Locate Creature, Locate Object]
  sight:
    asks: true
    told: vision sight glimpse perspective invisib
    of: [Arcane Eye, Clairvoyance, Darkvision, Scrying, See Invisibility, True Seeing]
  speech:
    asks: true
    told: voice understand respon repl answer whisper language translat
    of: [Animal Messenger, Augury, Commune, Comprehend Languages, Contact Other Plane, Divination, Dream, Message, Sending,
         Speak with Animals, Speak with Dead, Speak with Plants, Telepathic Bond, Tongues]
  a ward:
    quiet: true
    told: ac armor armour resistan protect barrier immun shell skin ward halved
    of: [Antilife Shell, Barkskin, Death Ward, Fire Shield, Globe of Invulnerability, Mage Armor, Magic Circle, Mind Blank,
         Protection From Energy, Protection from Evil and Good, Protection from Poison, Sanctuary, Shield, Shield of Faith,
         Stoneskin, Warding Bond]
  a boon:
    quiet: true
    told: advantage d4 1d4 blessed temporary maximum
    of: [Aid, Beacon of Hope, Bless, Divine Favor, Enhance Ability, False Life, Foresight, Guidance, Heroes' Feast, Heroism,
         Holy Aura, Magic Weapon, Resistance]
  speed:
    told: hasted speed faster vibrat doubled restrain
    of: [Expeditious Retreat, Freedom of Movement, Haste, Longstrider]
  a conjured thing:
    told: appear materializ spectral summon conjur coalesc manifest forms
    of: [Arcane Hand, Arcane Sword, Conjure Animals, Conjure Celestial, Conjure Elemental, Conjure Fey,
         Conjure Minor Elementals, Conjure Woodland Beings, Faithful Hound, Find Familiar, Find Steed, Flame Blade,
         Guardian of Faith, Mage Hand, Phantom Steed, Planar Ally, Spirit Guardians, Spiritual Weapon, Unseen Servant]
  a wall:
    told: wall barrier dome seals blocks rises erupt
    of: [Blade Barrier, Prismatic Wall, Wall of Fire, Wall of Force, Wall of Ice, Wall of Stone, Wall of Thorns, Wind Wall]
  shelter:
    told: door appear dome foyer servants
    of: [Magnificent Mansion, Private Sanctum, Rope Trick, Tiny Hut]
  food:
    told: food meal feast table berries drink
    of: [Create Food and Water, Goodberry, Heroes' Feast]
  earth:
    told: stone rock earth tunnel hole opening rumbl crumbl collaps shak
    of: [Earthquake, Meld Into Stone, Move Earth, Passwall, Stone Shape]
  water:
    told: water wave current whirlpool underwater gills surface
    of: [Control Water, Create or Destroy Water, Water Breathing, Water Walk]
  weather:
    told: wind gust cloud storm rain sky blow snow
    of: [Call Lightning, Control Weather, Druidcraft, Gust of Wind, Sleet Storm, Storm of Vengeance, Wind Wall]
  a mark:
    quiet: true
    told: marked quarry
    of: [Hunter's Mark]
  growth:
    told: sprout bloom blossom vines flower grow roots grass plants
    of: [Druidcraft, Entangle, Plant Growth, Spike Growth]
  a trick:
    told: clean dry spark puff flicker boom louder tremor
    of: [Prestidigitation, Thaumaturgy]
  a lock or a break:
    told: unlock locked opens click mend repair
    of: [Arcane Lock, Knock, Mending]
