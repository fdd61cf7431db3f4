# The beginnings of words that a table often uses in telling what each spell did, with `_` for a space.
# Model-written, without a transcript at hand. They only help to tell which lines are about a spell.

Acid Arrow: acid arrow green sizzl melt burn corro splash splatter dissolv hiss caustic streak bubbl drip eats_away melf
Acid Splash: acid bubbl splash sizzl melt burn corro green glob splatter hiss dissolv caustic hurl spray drip
Aid: maximum max hit_point five_hit extra_hit five_extra ten_extra temporar bolster boost tough resolve eight_hours increas vigor heartier hp
Alarm: alarm bell ping ring alert wake mental audible perimeter intrud ward wire string chime cross enter door camp trigger warn
Alter Self: gills webb claws fangs horns appearance transform shift morph face skin hair voice disguis underwater swim aquatic features taller shorter
Animal Friendship: beast animal charm friend calm docile tame nuzzl wag lick sniff pet purr harm feed morsel gentl dog wolf bear
Animal Messenger: messag deliver bird raven crow pigeon sparrow squirrel tiny flies flutter twenty_five recipient carry miles owl perch scurr
Animal Shapes: transform beast animal willing shape eagle bird wolves bear elephant mammoth feather fur wings morph shrink flock herd
Animate Dead: zombie skelet corpse bone rise rais undead reanimat shambl twitch minion servant bodies lurch groan rattl necroman obey reassert
Animate Objects: animat object coins tiny ball_bearing daggers silverware forks swarm hover float to_life sprout chair table statue furniture pelt whirl
Antilife Shell: barrier shell dome bubble living shimmer hedge repel pass_through reach_through undead construct bounc pushed at_bay radius invisible_wall
Antimagic Field: antimagic anti_magic suppress mundane nullif negat sphere field fizzl wink flicker inert dormant sever no_magic powerless bubble cease
Antipathy/Sympathy: repel attract drawn urge compel frighten flee avoid dread revuls aversion approach lure irresist aura repuls longing ten_days
Arcane Eye: eye eyeball invisible float hover scout drift darkvision hallway corridor chamber peek crack keyhole gap sensor spy explor visual
Arcane Hand: hand fist giant_hand punch grasp grab grappl crush squeez clench interpos shove push palm finger slam spectral translucent bigby forceful
Arcane Lock: lock seal door shut password latch click gate chest window budge unlock barred secur pick impassable entry
Arcane Sword: sword blade hover float spectral shimmer slash slice swing force glowing strike cleav stab materializ mordenkainen
Arcanist's Magic Aura: aura mask false nonmagical non_magical mundane disguis detect divination conceal hide register fool school undetect fake nystul
Astral Projection: astral silver cord tether project bodies unconscious suspend float drift plane soul spirit stars void weightless sea
Augury: weal woe wheel omen bones sticks cards toss outcome course_of thirty_minutes good_or bad_idea neither both sign divin fortune
Awaken: awaken sentien intelligen speak talk language tree plant shrub bush animal conscious aware agate gemstone charmed thirty_days voice
Bane: bane subtract minus d4 penalt charisma curse reduc three_creatures three_of debuff falter doubt weaken unluck blood hinder
Banishment: banish vanish disappear pop poof gone plane demiplane dimension home native reappear blink exist charisma sent rift sucked harmless
Barkskin: bark skin rough harden wood tough armor_class ac sixteen 16 oak tree gnarl thick natural_armor crust
Beacon of Hope: hope maximum maximiz max heal vitality wisdom death_sav advantage beacon radiat regain warm full_amount uplift
Bestow Curse: curse disadvantage necrotic extra_d8 d8 waste touch wisdom ability afflict hex do_nothing mark veins wither sigil linger
Black Tentacles: tentacl tendril writh squirm black inky ebony restrain grasp wrap bludgeon erupt constrict difficult_terrain coil slimy lash evard
Blade Barrier: blades wall whirl spin razor slash shred slice swords barrier ring cover blender swirl knives minc difficult_terrain
Bless: bless d4 add_a plus_four three_of attack_rolls saving_throws bolster holy divine prayer favor boon sprinkl glow extra
Blight: wither necrotic drain moisture shrivel desiccat decay rot dry dries husk wilt blacken vitality crumbl veins sunken plant mummif
Blindness/Deafness: blind deaf eyes sight vision milky cloud ears hearing cataract disadvantage constitution flail stumbl unable_to_see glaze pupils
Blink: ethereal vanish disappear reappear blink flicker phase plane eleven 11 or_higher d20 pop gray in_and_out fade
Blur: blur waver shift disadvantage fuzzy hazy vibrat shimmer outline distort indistinct out_of_focus harder_to afterimage smear miss
Branding Smite: radiant glow gleam brand shed dim_light invisib visible weapon blade sear flare smite shine mark astral
Burning Hands: flame fire cone thumbs finger fan sheet burn scorch ignit singe char blaze heat flamethrow spread engulf torch
Call Lightning: lightning storm cloud bolt strike thunder sky overhead crack rumbl flash electr darken gather crash call_down swirl
Calm Emotions: calm emotion suppress indifferen hostil relax sooth anger rage fear frighten charm peace subsid soften tension panic serene
Chain Lightning: lightning bolt arc arcs arcing chain leap jump electr crackl fork branch shock zap convuls fry fried three_other
Charm Person: charm friend acquaintance trust smile soften glaze demeanor warm relax best_friend buddy persua enchant wisdom regard helpful
Chill Touch: skelet ghostly hand necrotic regain heal cling grave chill spectral bony clutch grip throat cold undead latch
Circle of Death: necrotic negative sphere rippl wave wither black pearl drain decay rot sixty radius life_force shrivel dark expand
Clairvoyance: sensor invisible orb hearing sight seeing listen mile familiar other_side inside room spy vision scry peer eavesdrop remote
Clone: clone duplicat vessel jar vat tank grow matur soul transfer body flesh inert backup copy younger coffin immortal
Cloudkill: poison fog cloud gas green yellow toxic chok cough lungs noxious fume vapor obscur billow drift mist breath
Color Spray: color dazzl blind flash rainbow bright spray cone prismatic sparkl glitter lights eyes sand hit_points burst
Command: flee halt grovel drop approach kneel surrender obey one_word prone compel command stop next_turn wisdom authorit knees
Commune: yes_or yes no question three_questions answer deity god goddess divine pray incense presence unclear voice ask
Commune With Nature: nature terrain miles land roots water river plants mineral animals settlement building undead fey surround sense forest earth territory
Comprehend Languages: understand language translat read written writing script text letters words meaning literal deciph runes glyph spoken inscription tongue
Compulsion: compel direction forced movement move_toward move_away urge march walk lure wisdom drawn irresist horizontal pull herd
Cone of Cold: cold cone frost froz freez ice icy frigid blizzard blast snow statue shatter rime chill arctic icicle crystal
Confusion: confus random d10 direction wander babbl daze bewilder scrambl does_nothing stare blank nearest reactions disorient erratic mind
Conjure Animals: summon wolves wolf bear eagle raptor velociraptor elk dire giant_owl snake beast animals fey spirit pack eight appear horses
Conjure Celestial: celestial couatl unicorn pegasus angel summon wings feather radian heaven descend serpent golden holy divine appear
Conjure Elemental: elemental summon earth fire water air rise rock stone whirlwind coalesc hostile control obey hulking xorn myrmidon
Conjure Fey: fey summon spirit hag beast mammoth dryad yeth appear feywild obey hostile control emerg materializ ape
Conjure Minor Elementals: mephit elemental summon magmin gargoyle azer steam mud dust magma smoke ice little appear eight obey
Conjure Woodland Beings: pixie sprite dryad satyr fey fairy fairies faerie summon blink_dog eight flutter wings tiny appear polymorph giggl
Contact Other Plane: question five_questions one_word answer entity demigod sage insan madness psychic intelligence mind extraplanar yes maybe irrelevant unclear gibber
Contagion: disease poison infect sick plague fever slimy doom rot flesh seizure mindfire filth bleed boils vomit pus afflict
Contingency: trigger conting condition circumstance automatic activat stored statuette ivory ten_days backup failsafe kicks_in drop_below goes_off in_case
Continual Flame: flame torch light permanent forever heat ruby flicker glow lantern everburn bright oxygen never_goes heatless illuminat
Control Water: water wave whirlpool flood part parting current tide trench redirect flow capsiz ship boat river vortex swell ocean surge
Control Weather: weather storm cloud rain wind snow sky skies temperature clear blizzard fog sunny calm warmer colder precipitat miles hail
Counterspell: counter fizzl reaction interrupt negat cancel nope dissipat unravel snuff sputter disrupt shut_down stop fails nullif wasted
Create Food and Water: food water bland bread meal feed gallons pounds nourish ration eat feast tasteless porridge gruel hungry sustain spoil
Create Undead: ghoul ghast wight mumm corpse undead rise rais bodies reanimat servant control night grave minion obey twitch
Create or Destroy Water: water gallons rain fill container extinguish douse drench soak splash barrel bucket waterskin evaporat fog wet downpour drink
Creation: create object shadow wisps material cube solid rope stone wood metal gold gem mineral vegetable temporar replica materializ
Cure Wounds: heal wound hit_points points_back regain knit mend close touch warm stitch bleed bruis cuts restor patch conscious hp
Dancing Lights: lights orbs globules glow float hover four torch lantern dim illuminat motes drift bob humanoid wisp balls
Darkness: dark black pitch sphere inky blind shadow darkvision devils_sight obscur globe void engulf envelop snuff swallow orb
Darkvision: darkvision dark night_vision sixty eyes gray grey shades dim sight vision eight_hours pupils human torch black_and
Daylight: light bright sunlight sun daylight illuminat shine glow radian sphere sixty dispel darkness flood blinding squint brillian shadows
Death Ward: ward one_hit drop zero instead death die dying unconscious protect eight_hours surviv killed outright instant safety_net standing
Delayed Blast Fireball: bead glow delay deton explo linger grow puls flame fiery bomb timer blast inferno engulf yellow charg burn
Demiplane: door doorway shadowy room empty pocket dimension chamber stone wooden thirty storage store stash trapped vault extradimension
Detect Evil and Good: fiend undead celestial fey aberration elemental consecrat desecrat presence sense evil holy unholy ping demon hallow nothing
Detect Magic: aura magical glow school abjuration conjuration divination enchant evocation illusion necromancy transmutation faint radiat emanat ping nothing mundane lights_up
Detect Poison and Disease: poison disease toxi venom taint contaminat sick infect illness food drink wine safe clean sense laced plague nothing
Detect Thoughts: thought surface mind probe probing deeper delve thinking brain memor emotion reasoning worry intent dig push_deeper pry inner lying
Dimension Door: teleport vanish disappear reappear appear doorway portal bamf blink poof pop grab five_hundred willing arriv step_through materializ other_side escap
Disguise Self: disguis appearance look_like illusi face cloth outfit uniform hair taller shorter beard skin shift transform resembl imperson costume visage guise
Disintegrate: dust ash ashes green ray beam thin pile disintegrat crumbl dissolv vaporiz powder plus_forty force obliterat reduced flake remains
Dispel Evil and Good: fiend undead celestial fey elemental possess banish dismiss home_plane exorcis charmed frightened disadvantage expel shimmer holy spirit break_enchant
Dispel Magic: dispel fade fading dissipat unravel fizzl vanish flicker shatter enchant glyph rune ward barrier illusion ability_check spellcasting no_longer broken undo inert higher_level
Divination: question answer omen god goddess deity cryptic vision incense offering truthful reply seven_days future rhyme prophe whisper pray ritual
Divine Favor: radiant d4 extra weapon glow pray holy bless radian sword blade shine shining imbue empower strikes
Divine Word: deafen blind stunned utter banish fiend celestial fey plane killed instantly charisma holy boom resonat echo or_fewer creation
Dominate Beast: beast animal control command obey charmed telepath link mind dominat tame docile order wisdom mount glaze submit
Dominate Monster: control command obey charmed telepath link mind dominat puppet thrall order wisdom glaze serve servant master submit total allies
Dominate Person: control command obey charmed telepath link mind dominat puppet thrall order wisdom glaze humanoid friends allies kill_them against_your compel
Dream: dream asleep sleep nightmar messeng trance wake waking awake message appear shape landscape convers monstrous terrif slumber psychic haunt
Druidcraft: flower bloom blossom petal sprout grow weather predict leaf leaves seed bud vine breeze smell scent candle snuff forecast daisy crown moss
Earthquake: quake shake shaking tremor trembl rumbl fissure crack collaps ground prone rubble structure building crumbl chasm toppl buried difficult_terrain split
Eldritch Blast: beam blast bolt crackl force eldritch agoniz repel purple green energy streak pushed slam impact two_beams second_one shoot palm hex
Enhance Ability: advantage checks bull eagle splendor cat cats grace fox foxs cunning owl owls bear bears endurance strength charisma carrying enhanc
Enlarge/Reduce: grow grew shrink shrunk shrank size large huge bigger smaller tiny double giant tall weight d4 strength swell enlarg reduc tower half
Entangle: vine root weed plant grass restrain tangl entangl wrap grasp sprout ankle writh difficult_terrain strength break_free snare thorn erupt tendril
Enthrall: distract captivat attention perception disadvantage speech enthral mesmer fascinat transfix rapt listen audience entranc crowd focused notice
Etherealness: ethereal plane border ghost gray grey fade vanish phase walls pass_through incorporeal material mist translucent muted invisible spectral
Expeditious Retreat: dash bonus_action sprint run running speed faster fast movement bolt chase flee ninety double legs zoom pace catch_up
Eyebite: eyes gaze void inky black asleep sleep unconscious panic sicken frightened stare glare dread dash disadvantage nause
Fabricate: raw material craft convert lumber wood metal stone cloth bridge armor tools artisan shape assembl construct weave forge product finished build
Faerie Fire: outlin glow advantage invisib violet purple blue green glitter sparkl shimmer light lit cube dexterity highlight illuminat reveal coat silhouette
Faithful Hound: hound dog watchdog bark bite biting phantom spectral invisible guard growl password intruder piercing alarm snarl jaws watch
False Life: temporary temp hit_points d4 plus_four necroman bolster vitality vigor extra buffer facsimile tough pale fortif unnatural
Fear: frighten terrif terror flee fled run_away drop dash cone nightmar worst phantasm panic scream horrif afraid scared dread cower line_of
Feather Fall: fall float drift slow gently gentle descen land feather plummet reaction jump leap softly glide cliff safely sixty weightless
Feeblemind: intelligence charisma mind shatter intellect drool blank vacant language speak understand communicat thirty_days psychic babbl stupid dumb personality animalistic
Find Familiar: familiar owl cat raven rat bat spider hawk weasel frog imp summon ritual incense brazier charcoal poof shoulder fey resummon pet
Find Steed: steed horse warhorse mount pony elk camel mastiff summon ride riding saddle hooves mane gallop celestial loyal bond stallion
Find Traps: trap presence sense detect pressure plate tripwire trigger mechanism glyph alarm danger hazard line_of nature rigged pit safe
Find the Path: path route direction shortest direct destination location distance pull tug guide compass north trail leads navigat how_far fork
Finger of Death: finger point necrotic zombie rise negative wither pain searing plus_thirty decay rot drain black shrivel corpse vein undead constitution
Fire Bolt: bolt mote flame fire fiery hurl fling streak ignit burn scorch singe d10 shoot spark flick smolder flammable ember
Fire Shield: flame wreath warm chill cold resist shield erupt melee 2d8 burn wispy surround lash fiery cloak attacker retaliat
Fire Storm: flame roaring sheet cube storm inferno engulf burn blaz ignit scorch char fiery 7d10 rain swirl incinerat smoke ash
Fireball: bead streak explo deton flame fiery inferno engulf char scorch burn blast heat smoke singe ash
Flame Blade: blade scimitar sword flame flaming fiery fire slash swing ignit burn sear 3d6 melee glow blaz slice
Flame Strike: column pillar flame fire radiant divine holy heaven sky above cylinder roar engulf burn scorch descend 4d6 smite char
Flaming Sphere: sphere ball orb flame flaming fire fiery ram ramming rolling slam bonus_action 2d6 burn scorch ignit heat ends_its bounc
Flesh to Stone: stone petrif statue harden stiff gray grey restrain flesh creep rigid rock calcif constitution solid marble granite three_fail
Floating Disk: disk disc float hover carry pounds load pile follow haul platform five_hundred heavy loot weight transport circular cargo
Fly: fly flying flight flies soar hover lift air sixty speed float wing aloft sky upward ascend swoop airborne off_the_ground
Fog Cloud: fog mist cloud obscur heavily thick billow cover conceal visib blind dense haze smoke disadvantage sphere swirl vapor
Forbiddance: ward teleport planar portal travel fiend undead celestial fey elemental radiant necrotic password square_feet enter 5d10 protect ritual barred
Forcecage: cage bars box prison trap force invisible enclos contain escap teleport charisma solid cube confin stuck imprison walls
Foresight: advantage disadvantage future surprised eight_hours everything foresee anticipat predict premonit glimpse ahead prescien before_it all_attack ability_checks
Freedom of Movement: restrain grappl paralyz difficult_terrain slip escap free underwater swim shackle manacle unhinder unimped speed immune bonds reduc unaffected
Freezing Sphere: globe sphere orb cold ice icy froz freez frost frigid explo shatter water 10d6 chill crystal blast trapped
Gaseous Form: mist gas gaseous cloud vapor smoke fog wisp crack keyhole seep drift float under_the dissolv slip gap hover reform fart
Gate: portal plane gate rift open circular summon true_name pull dimension tear doorway realm step_through abyss hells astral swirl
Geas: command thirty_days obey charmed psychic 5d10 order compel service bound bind task instruct disobey quest oath forbid carry_out
Gentle Repose: corpse body decay preserv rot rotting decompos copper coins eyes salt ten_days undead reviv resurrect remains fresh dead
Giant Insect: centipede spider wasp scorpion insect bug giant grow enlarg sting mandible pincer legs obey command buzz skitter carapace
Glibness: charisma fifteen 15 lie lies lying truth deception persua convinc minimum replace silver tongue smooth bluff honest
Globe of Invulnerability: globe barrier shimmer sphere dome bubble fifth_level or_lower block protect immune fizzl inside outside no_effect penetrat dissipat invulnerab
Glyph of Warding: glyph rune sigil inscrib trigger trap explo erupt ward symbol flash flare glow etch store deton carv activat 5d8
Goodberry: berry berries eat eating ten one_hit nourish food feed fed mouth handful hungry ration sustain chew swallow pop fruit
Grease: grease greas slick slip prone oil oily slide sliding fall butter floor footing dexterity difficult_terrain coat puddle flammable lard
Greater Invisibility: invisib vanish disappear unseen advantage disadvantage fade shimmer stay remain one_minute sneak hidden blink transparent while_attack cant_see
Greater Restoration: restor cure curse exhaust petrif charm diamond dust maximum memor clear lift remov cleans stone madness clarity flesh warmth reduc
Guardian of Faith: guardian spectral sword shield radiant twenty sixty large hover sentinel gleam angel knight guard deity vanish stands hostile
Guards and Wards: fog corridor door lock web stair ward hallway confus direction wrong hidden illusi stronghold password stinking dancing protect
Guidance: d4 add guid check touch shoulder bless pat pray extra bonus encourag luck help ability boost you_got
Guiding Bolt: radiant bolt light glow advantage next_attack streak flash glitter sparkl 4d6 beam holy golden shimmer sear lit mystical
Gust of Wind: wind gust blow blew blown push blast gale air strength fifteen dispers fog smoke extinguish buffet howl knock line
Hallow: holy sacred consecrat hallow unholy sanctif ward undead fiend enter ground temple bless possess protect twenty_four incense desecrat
Hallucinatory Terrain: terrain illusi landscape swamp meadow field forest hill crevasse pond road look_like disguis appear natural mirage chasm hide
Harm: necrotic disease virulent 14d6 maximum wither rot decay sick plague vein black constitution drain boil fester blister wrack
Haste: speed double faster fast quick blur extra_action additional plus_two ac hasted letharg vibrat zoom dash movement slow_motion advantage jitter
Heal: seventy 70 heal hit_points wound restor regain blind deaf disease cure surge positive warmth knit mend flood vitality
Healing Word: heal hit_points d4 bonus_action regain conscious unconscious wake get_up back_up wound mend eyes_open gasp whisper breath stabil revive
Heat Metal: metal armor hot red_hot glow heat sear burn sizzl drop cook blister 2d8 weapon plate sword disadvantage scald smoke branding
Hellish Rebuke: reaction flame fire hellish hellfire infernal point finger engulf burn erupt 2d10 3d10 retaliat rebuke scorch wreath how_dare surround
Heroes' Feast: feast food meal eat eating table banquet drink maximum poison immun frighten wisdom advantage 2d10 disease twenty_four bowl breakfast delicious
Heroism: temporary temp frighten fear immun brave courag hero start_of each_turn bolster confiden fearless inspir imbue modifier valor
Hideous Laughter: laugh giggl cackl prone incapacitat joke funny hilari hysteric chuckl fits floor tears doubl uncontroll wheez guffaw howl pun
Hold Monster: paraly froz freez held rigid stiff lock motionless immobil crit auto advantage wisdom in_place muscle seiz cant_move still
Hold Person: paraly froz freez rigid stiff locks locked seize muscle motionless immobil humanoid held auto_crit in_place cant_move wisdom shakes_off
Holy Aura: divine radian glow halo blind advantage disadvantage allies fiend undead flash brillian shining reliquary bathed thirty
Hunter's Mark: mark marked marking quarry prey d6 extra track hunted bonus_action transfer focus arrow longbow additional hone
Hypnotic Pattern: swirl color twisting mesmer charm incapacitat daze stupor trance entranc glaze stare staring slack shake cube kaleidoscop transfix vacant drool
Ice Storm: hail sleet chunks shard pelt pummel pound bludgeon cold cylinder difficult_terrain freez frost icy raining slam cloud
Identify: attun propert charges item enchant ritual pearl curse wondrous learn wearer wield plus_one command_word once_per rare ring amulet wand
Illusory Script: writ parchment ink letter handwrit unintelligib gibberish hidden message document forge designat paper read contract truesight
Imprisonment: chain bound bind prison buri sealed slumber gemstone trapped etern forever shackle release entomb beneath contain
Incendiary Cloud: smoke ember swirl billow burn white_hot obscur cinder ash chok roiling scorch heat drift fire sear
Inflict Wounds: necro wither veins blacken decay rot rotting touch grab grasp shrivel flesh drain 3d10 fester blister palm lesion
Insect Plague: locust swarm bugs biting bite buzz sting piercing sphere cloud crawl flies difficult_terrain obscur chitter wings
Instant Summons: sapphire crush appear item object gem retriev recall materializ in_your_hand inscri holding possess
Invisibility: invisib vanish disappear unseen fade shimmer transparen visible reappear sneak stealth footprint blink from_sight from_view cant_see advantage
Irresistible Dance: danc caper shuffl tapping jig twirl boogie comic waltz spin hips rhythm groov shimmy pirouett uncontroll in_place
Jump: leap tripl distance vault spring bound hop gap chasm legs launch lands landing clear three_times rooftop
Knock: unlock lock click loud door latch tumbler padlock chest bolt echo bang unbar swings_open pops_open shackle manacle audible
Legend Lore: vision histor ancient tale stories legendary cryptic forgotten knowledge ages centuries forged myth incense ivory glimpse learn origin
Lesser Restoration: cure disease poison paraly blind deaf condition sick nause fever purge cleans ailment infect hangover sober no_longer subside
Levitate: float hover rise rising lift upward weightless midair drift suspend ceiling altitude descend aloft vertical gently off_the balloon
Light: glow illuminat bright dim torch shine shining lit radius pebble coin lantern darkness darkvision sheds beacon lights_up
Lightning Bolt: electr crackl arc arcs line streak spark thunder zap shock jolt ozone static sizzl convuls fried lined_up 8d6 blast
Locate Animals or Plants: nearest closest miles direction distance species herb beast flower grows specific north south east west mushroom
Locate Creature: direction thousand ping sense pull tug whereabouts moving track nearest within_range running_water familiar compass radar presence
Locate Object: direction thousand ping sense pull tug nearest lead track item within_range compass radar beneath pinpoint signal
Longstrider: speed movement faster extra_ten plus_ten stride legs pace quicker increas forty swift sprint boost hour
Mage Armor: ac armor_class thirteen shimmer protect barrier force ward eight_hours dexterity unarmored sheen fifteen sixteen translucent coating
Mage Hand: spectral ghostly float hover grab pick_up lift pounds retriev fetch pull lever handle carry invisible manipulat poke disembodied keys
Magic Circle: cylinder rune glyph barrier fiend undead fey celestial elemental trapped contain chalk salt cross enter invert ward boundary
Magic Jar: soul possess container vessel body host catatonic inhabit swap lifeless spirit control urn reliquary consciousness
Magic Missile: dart bolts force d4 streak automatic auto_hit unerring glowing homing pelt slam three plus_one pew volley impact
Magic Mouth: message trigger lips speak voice record recit repeat alarm announc words condition phrase shout jade honeycomb
Magic Weapon: plus_one plus_two enchant blade sword glow imbue magical nonmagical bonus resistan overcome rune infus edge arrow
Magnificent Mansion: door servant foyer banquet feast bedroom rooms extradimension dining bath shimmer entrance spectral luxur furnish kitchen fireplace floor_plan
Major Image: illus sound smell temperature realistic lifelike convinc fake distract investigat appear conjur fooled passes_through decoy dragon cube
Mass Cure Wounds: heal hit_points regain everybody everyone 3d8 wave six allies knit mend conscious restor warmth back_up sphere
Mass Heal: seven_hundred hit_points full regain restor cured blind deaf disease flood wave divid everybody everyone wounds maximum
Mass Healing Word: heal hit_points regain bonus_action d4 everybody everyone six allies conscious back_up restor revive eyes_open
Mass Suggestion: suggest twelve crowd convinc compel charm reasonable obey persuad influenc guards leave go_home nod glaze agree wisdom walk_away
Maze: labyrinth demiplane banish vanish disappear intelligence escape trapped corridor reappear minotaur wander exit lost ten_minutes
Meld Into Stone: merge sink rock wall melt step_into hide hidden absorb boulder emerge expel inside disappear muffled encas
Mending: repair fix mend broken tear torn crack stitch knit fuse patch seam rip ripped reattach pieces back_together good_as
Message: whisper reply respond copper wire point in_your_head ear telepath voice privately quietly mind hears mental
Meteor Swarm: meteor sky blazing plummet crater explo impact fiery bludgeon orbs rain crash inferno devastat obliterat flaming 20d6 comet
Mind Blank: immun psychic thoughts divination scry charm emotion shield protect mental telepath twenty_four probe intrusion read_your
Minor Illusion: illusory image sound noise voice distract fake crate box barrel cube mimic investigat footsteps picture hologram hide_behind
Mirage Arcane: terrain landscape illus mile square swamp forest structure building tactile transform disguis lake cliff ten_days scenery
Mirror Image: duplicat copies copy three illusory images versions double clone shifting identical decoy shatter flicker real_one d20 pops
Mislead: invisib double duplicat illusory decoy copy vanish fake senses sneak distract slip_away version passes_through
Misty Step: teleport mist silver vanish reappear appear bonus_action poof bamf blink fog thirty disappear other_side puff escape
Modify Memory: memor remember forget forgot erase alter recall recollect rewrit implant false replace wipe charm daze believ never_happened
Moonbeam: beam moonlight silver pale radiant shaft column cylinder pillar ghostly sear shapechang revert lunar shines 2d10 burn starts_its
Move Earth: dirt soil clay sand trench mound reshap excavat dig terrain ground hill ditch elevat shift rampart bury
Nondetection: scry divination hidden undetect sensor track locat diamond_dust eight_hours spying shield conceal ward mask
Pass Without Trace: stealth plus_ten shadow veil sneak quiet silen tracks footprint footstep muffl cloak shroud unnoticed blend stay_close
Passwall: passage opening tunnel hole wall stone doorway corridor through deep plaster gap parts closes other_side
Phantasmal Killer: nightmar fear frighten terrif terror psychic horrif horror worst deepest manifest scream illus vision haunt dread 4d10
Phantom Steed: horse mount ride riding saddle gallop spectral ghostly quasi hooves bridle ritual miles mane fades hundred
Planar Ally: celestial summon deity payment bargain service task aid angel deva fiend elemental otherworldly offering favor price beseech
Planar Binding: bind bound serve servi obey command demon devil elemental fiend celestial circle jewel instruction charisma contract
Plane Shift: tuning fork rod transport teleport material_plane feywild astral shadowfell hells abyss realm hold_hands link arrive vanish banish destination
Plant Growth: vine overgrow thick grass roots weeds bramble thorn sprout bloom crops harvest enrich foliage vegetat movement quarter tangle lush
Poison Spray: puff noxious gas toxic green cloud mist fume cough chok inhal palm constitution d12 venom sickly
Polymorph: transform turn_into turns_into eagle mammoth ape rex turtle sheep frog chicken beast shrink revert feather fur wings morph form snail
Power Word Kill: die dies dead instantly hundred utter lifeless collaps drops crumple single_word or_fewer or_less snuff slump
Power Word Stun: stunned daze hundred_fifty fifty overwhelm utter reel incapacitat frozen dumbfound or_fewer or_less constitution stagger
Prayer of Healing: pray heal ten_minutes hit_points regain 2d8 six everybody everyone gather wounds kneel restor warmth sooth
Prestidigitation: clean dirt stain dry dries spark flavor warm chill candle snuff smell odor soil trinket mud grime clothes puff firework
Prismatic Spray: rainbow rays beams color multicolor cone red orange yellow green blue indigo violet d8 petrif blind flash
Prismatic Wall: layer rainbow color multicolor shimmer barrier sphere dome red orange yellow green blue indigo violet blind opaque
Private Sanctum: secure ward scry divination teleport soundproof eavesdrop privacy sensor barrier fog block planar spying overhear
Produce Flame: fire palm flicker hurl throw toss torch light illuminat ignit burn ball d8 glow lob in_my_hand
Programmed Illusion: trigger illusory image scripted perform repeat loop recording activat condition scene dormant reset appear message
Project Image: illusory copy projection duplicat hologram miles intangib flicker remote passes_through not_really double likeness distant
Protection From Energy: resistan fire cold lightning acid thunder half halve element ward heat breath shield insulat absorb
Protection from Evil and Good: disadvantage fiend undead aberration celestial fey elemental charm frighten possess ward holy_water demon devil barrier
Protection from Poison: neutraliz resistan poisoned toxin venom advantage antidote cure purge fumes gas toxic half antitoxin
Purify Food and Drink: clean water poison disease spoil rotten safe edible drinkable contamina fresh meal meat wine taint mold
Raise Dead: resurrect diamond soul back_to_life corpse body reviv breath gasp alive return willing ritual ten_days heartbeat penalty offering
Ray of Enfeeblement: weak half strength black beam sap sapped drain enervat feeble muscle wither atroph halve sickly frail
Ray of Frost: cold ice icy freez froz beam blue chill frigid slow speed reduc rime crystal d8 frostbit
Regenerate: regrow regenerat limb sever stump finger grows_back grow_back reattach knit flesh bone missing restor heal sprout every_minute
Reincarnate: new_body reborn rebirth soul race reincarnat oils d100 percentile back_to_life different_body dwarf halfling gnome elf remains awaken
Remove Curse: curse lift attun unattun broken cleans purg afflict lycanthrop freed releas dissipat darkness hex no_longer unbind remov
Resilient Sphere: sphere bubble ball hamster enclos encas trap globe shimmer bounc impenetr weightless contain orb barrier sealed
Resistance: d4 add_a bolster resist extra protect ward fortif steel resilien blessing shoulder boost next_saving bonus
Resurrection: resurrect soul diamond ritual back_to_life bring_back alive breath gasp corpse dead return offering willing heartbeat reviv century eyes_open
Reverse Gravity: gravit upward ceiling float upside fall_up falling lifted plummet cylinder suspend hover anchor grab_onto revers slam crash sky
Revivify: diamond reviv back_to_life bring_back gasp breath soul died dead alive one_hit heartbeat pulse cough chest last_minute eyes_open ritual
Rope Trick: rope climb extradimension dimension pocket hole portal hide hiding dangl window invisible short_rest opening hatch pull_up
Sacred Flame: radian flame holy divine descend sacred column beam dexterity dex cover burn sear golden d8 pillar heaven dodg
Sanctuary: ward protect wisdom shield new_target attack_me attack_her attack_him harm shimmer aura hesitat falter divine peace untouch redirect safe
Scorching Ray: ray rays beam three bolt streak fire fiery flame scorch burn 2d6 sear blast miss each_one singe
Scrying: scry vision sensor orb spy watch observ mirror crystal pool image focus glimpse likeness familiar perspectiv ten_minutes connection surroundings
Secret Chest: chest ethereal replica miniatur tiny store stash storage recall summon vanish reappear box contents hidden plane
See Invisibility: invisib ethereal outline reveal hidden unseen shimmer translucen ghostly silhouet visible eyes vision talc powder orb sensor spot
Seeming: disguis illus appearance look_like looks_like uniform outfit cloth dressed guards costume everyone taller shorter faces eight_hours glamour
Sending: message twenty_five 25 words reply respon voice answer contact send in_your_head your_mind static hello where_are are_you_okay
Sequester: hidden invisib suspend animation stasis slumber asleep divination undetect conceal sealed preserv condition awaken dust vanish
Shapechange: transform shift morph dragon planetar beholder form wings scales claws grow becom shape turn_into statistics circlet massive
Shatter: thunder ringing loud boom crack sound sonic deafen burst shockwave piercing vibrat splinter shard constitution 3d8 rupture ears explo
Shield: reaction plus_five armor_class ac barrier deflect block miss bounc glanc arcane shimmer force missile ward raise just_in_time
Shield of Faith: plus_two ac armor_class shimmer protect divine holy glow field surround faith golden barrier aura ward bonus_action
Shillelagh: staff quarterstaff club cudgel wood glow vine thorn imbu magical wisdom d8 whack smack bonk swing bludgeon stick
Shocking Grasp: lightning electri shock spark jolt zap crackl grab touch metal reaction convuls taser current static spasm seiz
Silence: silen sound quiet noise mute deaf verbal hush muffl sphere radius cant_hear cant_speak mouth scream bubble nothing_comes
Silent Image: illus image fake project hologram distract decoy looks_like appear cube visual no_sound investigat pass_through mirage conjur
Simulacrum: duplicat copy snow clone double identical replica ice melt ruby twin half obey slush likeness sculpt second_version
Sleep: asleep sleep unconscious slumber snor drows doze slump collaps yawn eyelid 5d8 lowest sand wake nap drift lullab
Sleet Storm: sleet ice icy slick slip prone freez rain obscur difficult_terrain concentration dous extinguish hail snow cylinder blizzard
Slow: slow sluggish molasses halved half_speed minus_two reaction one_attack motion letharg crawl time syrup six_creatures wisdom delay
Spare the Dying: stabiliz stable dying death_sav unconscious zero bleed breathing pulse touch shallow alive no_longer fail spare wound
Speak with Animals: animal talk bird horse squirrel rat dog cat beast chirp squeak bark food hungry understand communicat convers hello
Speak with Dead: corpse question five_questions skull jaw dead answer killed rasp whisper mouth lips animat spirit hollow cryptic died body
Speak with Plants: plant tree grass flower leaves bush vine root moss rustl talk sunlight water passed question whisper shrub fern
Spider Climb: climb wall ceiling upside stick crawl vertical scurr scale cling walk_up hands_free spider surface skitter gecko
Spike Growth: spike thorn bramble sprout difficult_terrain 2d4 piercing every_five ground camouflag barb briar shred drag radius spine
Spirit Guardians: spirit spectral swirl circl flit angel ghostly radian necrotic halved fifteen 3d8 aura surround starts_its orbit guardian fairies
Spiritual Weapon: spectral floating weapon bonus_action force hammer mace sword lollipop scythe swing hover manifest glowing smack slash summon ghostly
Stinking Cloud: gas stink stench smell nause retch vomit gag gagg yellow cloud fart poison reel cough puke puking rotten fume obscur
Stone Shape: stone rock mold shape hole opening passage tunnel clay seal doorway sculpt wall carve reshap putty hinge gap
Stoneskin: skin stone harden resistan bludgeon piercing slashing nonmagical non_magical half granite rock flesh tough gray diamond_dust
Storm of Vengeance: storm cloud churn thunder lightning acid rain hail deafen wind gust sky freez bolts swirl tempest overhead
Suggestion: suggest should convinc persua compel charm reasonabl good_idea obey agree glaze influenc course_of wisdom why_dont leave comply nods
Sunbeam: beam sunlight radian blind brilliant line laser mote bright sear burn undead vampire daylight 6d8 blast palm
Sunburst: sunlight burst flash radian blind brilliant bright explo sun sear undead vampire 12d6 daylight nova sixty darkness
Symbol: glyph rune sigil inscrib trigger trap glow activat ward discord insanity hopeless stun pain etch carved mercury
Telekinesis: lift mind telekin levitat float hurl grip pull yank suspend restrain contest thousand_pounds midair hoist fling invisible_force move_it
Telepathic Bond: telepath link mental minds thought communicat connect in_your_head our_heads bond silently network group_chat hear_each psychic channel
Teleport: teleport vanish arriv destination transport reappear familiar mishap off_target on_target d100 percentile associated flash whisk disappear location
Teleportation Circle: circle sigil chalk rune portal draw sequence permanent step_through arriv destination glyph transport inscrib glow teleport ink
Thaumaturgy: boom voice loud amplif flicker tremor slam doors windows eyes flames rumbl ominous whisper dramatic thunder three_times shake
Thunderwave: thunder wave boom push shockwave knock blast cube thrown flung ten_feet constitution clap concuss backward 2d8 slam shov
Time Stop: time freez froz stops motionless still suspend pause turns in_a_row d4 midair resum halt standstill extra_turn
Tiny Hut: dome hut bubble camp sleep long_rest shelter warm dry comfort opaque eight_hours safe night ritual barrier transparent cozy
Tongues: language understand translat speak fluent comprehend communicat common interpret dialect tongue speech convers gibberish words accent
Transport via Plants: tree trunk bark doorway portal step_through split opens oak root emerg six_seconds destination run_through plant arriv transport
Tree Stride: tree trunk bark step_into emerg meld merge oak pop_out another_tree same_kind forest five_hundred wood teleport stride
True Polymorph: transform permanent turn_into turns_into dragon object morph form shape becom shift shrink grow scales wings challenge_rating revert
True Resurrection: resurrect soul diamond new_body back_to_life bring_back restor alive reform two_hundred twenty_five breath return willing dead ritual reborn
True Seeing: truesight true_sight true_form illus invisib ethereal shapechang disguis reveal secret_door hidden ointment eyes vision pierc darkness see_through
True Strike: advantage next_attack next_turn insight defens weak point finger aim focus opening precis guided glimpse foresee first_attack
Unseen Servant: servant invisib butler fetch carry clean float pour serve tray mindless shapeless chore task tidy open_the command
Vampiric Touch: drain necrotic siphon life_force heal half regain shadow wither suck leech touch vitality 3d6 black veins grab
Vicious Mockery: insult mock psychic disadvantage next_attack taunt ugly stupid mother mom d4 jeer feelings wince pathetic idiot offend smell
Wall of Fire: wall flame fire ring blaz burn heat erupt curtain inferno 5d8 barrier opaque twenty_feet roar scorch hot_side encircl
Wall of Force: wall invisible barrier dome force panel trap sphere impenetr bounc slam block enclos seal disintegrat bubble pound
Wall of Ice: wall ice icy froz frigid cold frost panel dome barrier thick crack block sheet crystal melt glacier
Wall of Stone: wall stone rock panel slab rise barrier seal block bridge granite thick erupt enclos rumbl ramp permanent
Wall of Thorns: wall thorn bramble vine tangl brush briar hedge needle barb piercing slashing thicket erupt barrier 7d8 bristl
Warding Bond: bond ring platinum share link resistan plus_one half same_amount connect tether protect absorb sixty_feet split pain transfer
Water Breathing: breath underwater gill water swim drown lungs dive submerg ocean twenty_four 24 reed air bubble inhal
Water Walk: walk_on water surface across solid sink buoy float lake river lava liquid ripple waves bob jesus run_on
Web: web sticky strand stuck restrain spider entangl flammab difficult_terrain break_free caught cobweb silk cling anchor goo cube
Weird: nightmar fear frighten terror horror phantasm illus psychic deepest worst scream 4d10 vision dread haunt panic
Wind Walk: cloud mist gaseous vapor wisp fly flying travel drift miles three_hundred wind revert transform eight_hours soar smoke
Wind Wall: wind wall gust arrow bolts deflect projectil upward gale blow gas fog smoke barrier 3d8 dispers updraft
Wish: wish reality duplicat grant desire alter undo rewrit stress never_again thirty_three wording anything eighth_level monkey genie universe
Word of Recall: sanctuary temple recall teleport home vanish instantly shrine altar whisk escape designat reappear safe transport gather flash
Zone of Truth: truth lie lies lying honest compel interrogat question answer charisma zone deceiv evasive confess deliberat radius admit
