trainers: {kind: shoes, colour: "#e5533f", trim: "#fffdf6"}
striped trousers: {kind: trousers, colour: "#4388d1", stripes: true}
trench coat:
  kind: coat
  colour: "#e4ac5c"
  torso: >-
    <path fill="#fffdf6" d="M-14-119L6-74L24-119Z"/><path fill="#e5533f" stroke-width="2.4" d="M0-112H11L12-86L6-74L-1-86Z"/>
    <path fill="$trim" d="M-16-120L-26-104L-16-98L-20-90L6-68ZM24-120L33-104L25-98L29-90L6-68Z"/><path d="M6-68V2"/>
    <path stroke="#7d4a34" stroke-width="8" d="M-9-56V-55.9M21-56V-55.9M-9-10V-9.9M21-10V-9.9"/>
    <path fill="#b9783f" d="M-48-41H48V-26H-48Z"/><rect fill="#fcc93f" x="-4" y="-44" width="21" height="21" rx="4"/>
    <path stroke-width="7" d="M6-34V-33"/>
  lap: <path d="M6 4V43M-38 14L-22 20"/>
chef's whites:
  kind: jacket
  colour: "#fffdf6"
  plain: true
  torso: >-
    <path stroke-width="6" d="M-6-80V-79M18-80V-79M-6-64V-63M18-64V-63M-6-48V-47M18-48V-47"/>
    <path fill="#e5533f" d="M-22-119Q4-86 28-119ZM6-102L-5-88L2-84L6-96L14-84L21-90Z"/>
waist apron:
  kind: apron
  colour: "#2ba39e"
  torso: >-
    <path class="shaded" fill="$colour" d="M-48-34Q0-28 48-34L44 14Q0 24-44 14Z"/><rect fill="$trim" x="-6" y="-17" width="28" height="22" rx="5"/>
spotted dress:
  kind: dress
  colour: "#fcc93f"
  torso: >-
    <path stroke="#fffdf6" stroke-width="7" d="M4-78V-77.9M-4-58V-57.9M14-56V-55.9M4-38V-37.9M-12-22V-21.9M22-22V-21.9M4-10V-9.9M-30-10V-9.9M36-10V-9.9"/>
  lap: >-
    <path stroke="#fffdf6" stroke-width="7" d="M-34 16V16.1M-10 16V16.1M14 16V16.1M36 16V16.1M-22 32V32.1M2 32V32.1M26 32V32.1M-34 47V47.1M-10 48V48.1M14 48V48.1M38 47V47.1"/>
cardigan:
  kind: jacket
  colour: "#9569c4"
  torso: >-
    <path fill="$colour" d="M-16-120Q-37-119-41-98Q-53-50-49-12L-22-12Q-6-60-16-120ZM20-120Q37-119 41-98Q53-50 49-12L32-12Q14-60 20-120Z"/>
pearls:
  kind: necklace
  slots: [accessory]
  colour: "#fffdf6"
  torso: >-
    <circle fill="$colour" stroke-width="2.4" cx="-17" cy="-108" r="5.5"/><circle fill="$colour" stroke-width="2.4" cx="23" cy="-108" r="5.5"/>
    <circle fill="$colour" stroke-width="2.4" cx="-8" cy="-101" r="5.5"/><circle fill="$colour" stroke-width="2.4" cx="14" cy="-101" r="5.5"/>
    <circle fill="$colour" stroke-width="2.4" cx="3" cy="-98" r="5.5"/>
sailor's stripes:
  kind: t-shirt
  colour: "#fffdf6"
  trim: "#3d4a7d"
  torso: <path stroke="$trim" stroke-width="7" d="M-36-96H36M-40-78H40M-43-60H43M-43-42H43M-43-24H43"/>
pirate's coat:
  kind: coat
  colour: "#e5533f"
  trim: "#fcc93f"
  plain: false
  torso: >-
    <path fill="$colour" d="M-16-120Q-37-119-41-98Q-53-50-47 0H-16ZM22-120Q37-119 41-98Q53-50 47 0H24Z"/>
    <path stroke="$trim" stroke-width="7" d="M-26-84V-83.9M-26-64V-63.9M-26-44V-43.9M33-84V-83.9M34-64V-63.9M34-44V-43.9"/>
    <path fill="#7d4a34" d="M-48-22H48L47 0H-47Z"/><rect fill="$trim" x="-8" y="-24" width="24" height="25" rx="4"/><path stroke-width="8" d="M4-12V-11"/>
  lap: <path fill="#2ba39e" d="M-16 0H24L27 43H-19Z"/><path d="M4 22V43"/>
striped jumper:
  kind: jumper
  colour: "#62b257"
  torso: <path stroke="#fbeed0" stroke-width="12" stroke-linecap="butt" d="M-42-80H42M-46-54H46M-46-28H46"/>
star dress:
  kind: dress
  colour: "#fcc93f"
  trim: "#fffdf6"
  sleeves: 1
  skirt: .3
  legs: 1
  leg_colour: "#2ba39e"
  torso: >-
    <path fill="#fffdf6" d="M-24-118Q-20-92 3-108Q24-92 28-117Z"/>
    <path fill="#e5533f" stroke-width="2.8" d="M8-84L14-70L29-69L17-59L21-44L8-52L-5-44L-1-59L-13-69L2-70Z"/>
  lap: <path stroke="#f5913a" stroke-width="5" d="M-44 23Q0 28 44 23"/>
shirt and tie:
  kind: shirt
  torso: >-
    <path fill="#e5533f" d="M-1-106H9L14-50L4-36L-6-50Z"/><path fill="$trim" d="M-22-118L-14-94L4-108L20-94L26-118Z"/>
checked shirt:
  kind: shirt
  colour: "#e5533f"
  torso: >-
    <path stroke="$trim" stroke-width="4" d="M-38-88H38M-43-62H43M-44-36H44M-43-12H43M-26-106V-4M0-104V0M26-104V-4"/>
flowery shirt:
  kind: shirt
  colour: "#f5913a"
  sleeves: .26
  torso: >-
    <path stroke="#fffdf6" stroke-width="13" d="M-26-76V-75.9M30-84V-83.9M-28-24V-23.9M32-26V-25.9M2-14V-13.9"/>
    <path stroke-width="4" d="M-18-116L-12-66M24-116L20-66"/><rect fill="#4a3d52" x="-20" y="-70" width="48" height="32" rx="6"/>
    <circle fill="#cdeefa" cx="5" cy="-54" r="10"/>
sports shirt:
  kind: t-shirt
  colour: "#e5533f"
  trim: "#fffdf6"
  torso: >-
    <path fill="$trim" d="M-20-119L3-98L24-118Z"/><path stroke="$trim" stroke-width="9" d="M-9-74H19L1-30"/>
sailor's top:
  kind: shirt
  colour: "#fffdf6"
  trim: "#3d4a7d"
  torso: >-
    <path fill="#e5533f" d="M4-78L-10-50L2-54L4-66L10-52L20-52Z"/><path fill="$trim" d="M-22-119L-38-102L4-72L40-102L24-119L4-96Z"/>
hoodie:
  kind: jumper
  colour: "#9569c4"
  behind: <ellipse fill="$colour" cx="-10" cy="-120" rx="54" ry="22"/>
  torso: >-
    <path stroke-width="2.6" d="M-16-44H24L34-14H-26Z"/><path stroke="#fffdf6" d="M-6-108V-76M16-108V-80"/>
scrubs:
  kind: uniform
  colour: "#4fb8c9"
  sleeves: .26
  torso: >-
    <path fill="$skin" d="M-16-119L4-92L22-119Z"/><path stroke-width="2.4" d="M-34-38H-10V-16H-34ZM14-38H38V-16H14Z"/>
    <path stroke="#fffdf6" stroke-width="6" stroke-linecap="butt" d="M24-84V-62M13-73H35"/>
white coat:
  kind: coat
  colour: "#fffdf6"
  plain: false
  torso: >-
    <path fill="$colour" d="M-14-120Q-37-119-41-98Q-53-50-47 0H5V-58ZM22-120Q37-119 41-98Q53-50 47 0H5V-58Z"/>
    <path stroke="#4388d1" stroke-width="4" d="M28-68V-56"/><path stroke-width="2.4" d="M20-56H38V-40H20ZM-22-116L-24-92L5-58L31-92L29-114"/>
    <path stroke-width="6" d="M-4-40V-39M-4-18V-17"/>
stethoscope:
  kind: necklace
  slots: [accessory]
  colour: "#4a3d52"
  torso: >-
    <path stroke="$colour" stroke-width="5" d="M-18-116Q-22-74 2-74Q28-74 24-116M2-74Q2-50-14-50"/><circle fill="#cdd0dc" cx="-19" cy="-50" r="9"/>
medal:
  kind: necklace
  slots: [accessory]
  colour: "#fcc93f"
  torso: <path stroke="#4388d1" stroke-width="7" d="M-16-116L4-70L24-116"/><circle fill="$colour" cx="4" cy="-62" r="14"/>
neckerchief:
  kind: scarf
  slots: [accessory]
  colour: "#e5533f"
  torso: <path fill="$colour" d="M-28-118Q-20-92 6-76Q28-94 32-118Z"/>
postbag:
  kind: bag
  slots: [accessory]
  colour: "#b9783f"
  torso: >-
    <path class="limb" stroke="$colour" stroke-width="11" d="M-26-112L30-26"/><path fill="#fffdf6" d="M14-44L48-50L52-22H16Z"/>
    <path stroke-width="2.4" d="M14-44L33-35L48-50"/><rect fill="$colour" x="2" y="-28" width="58" height="46" rx="9"/><path d="M3-10Q30 4 59-10"/>
rucksack:
  kind: bag
  slots: [back]
  colour: "#f5913a"
  behind: <rect class="shaded" fill="$colour" x="-88" y="-112" width="70" height="88" rx="22"/>
  torso: <path class="limb" stroke="$colour" stroke-width="11" d="M-18-114Q-12-70-42-42M26-114Q36-84 42-52"/>
wings:
  kind: fairy wings
  slots: [back]
  colour: "#cdeefa"
  behind: >-
    <path fill="$colour" d="M-20-76C-110-80-136-10-96-8Q-50-12-20-76ZM20-76C100-80 124-14 90-10Q50-12 20-76Z"/>
    <path fill="$colour" d="M-20-80C-80-190-156-160-128-104Q-100-64-20-80ZM20-80C80-186 146-158 122-104Q96-66 20-80Z"/>
dungarees:
  kind: overalls
  slots: [outer, bottom]
  colour: "#4388d1"
  legs: 1
  torso: >-
    <path class="limb" stroke="$colour" stroke-width="11" d="M-20-114L-15-78M27-113L23-78"/>
    <path fill="$colour" d="M-22-82H30Q30-44 48-38L46-2Q0 8-46-2L-48-38Q-22-44-22-82Z"/>
    <path stroke="#fcc93f" stroke-width="7" d="M-14-74V-73.9M22-74V-73.9"/><path stroke-width="2.4" d="M-9-58H17V-40Q4-32-9-40Z"/>
boiler suit:
  kind: uniform
  colour: "#4d7fb0"
  torso: >-
    <path stroke-width="2.4" d="M4-106V2M-47-22Q0-14 47-22"/><path class="limb" stroke="#cdd0dc" stroke-width="8" d="M26-60V-78M20-90Q18-78 26-78Q34-78 32-90"/>
    <path fill="$colour" stroke-width="2.4" d="M14-66H38V-44H14Z"/><path fill="$trim" d="M-22-118L-14-94L4-108L20-94L26-118Z"/>
    <ellipse class="mark" fill="#3a2430" opacity=".3" cx="-18" cy="-46" rx="9" ry="6"/>
safety vest:
  kind: waistcoat
  slots: [outer]
  colour: "#f5913a"
  torso: >-
    <path fill="$colour" d="M-16-120Q-37-119-41-98Q-53-50-47 0Q0 9 47 0Q53-50 41-98Q37-119 22-120L4-76Z"/>
    <path stroke="#fdf3a6" stroke-width="9" stroke-linecap="butt" d="M-46-46H46M-46-22H46M-22-50V-106M28-50V-106"/><path d="M4-76V4"/>
waistcoat and bow tie:
  kind: waistcoat
  slots: [outer]
  colour: "#4a4452"
  torso: >-
    <path fill="$colour" d="M-20-120Q-37-119-41-98Q-53-50-47 0L-10 10L4-2L18 10L47 0Q53-50 41-98Q37-119 26-120L4-60Z"/>
    <path stroke="#fcc93f" stroke-width="6" d="M4-46V-45.9M4-30V-29.9M4-14V-13.9"/><path fill="#e5533f" stroke-width="2.6" d="M4-101L-12-110V-92L20-110V-92Z"/>
cowboy's waistcoat:
  kind: waistcoat
  slots: [outer]
  colour: "#9a5f3e"
  torso: >-
    <path fill="$colour" d="M-16-120Q-37-119-41-98Q-53-50-48-14L-18-8Q-6-60-16-120ZM20-120Q37-119 41-98Q53-50 48-14L26-8Q14-60 20-120Z"/>
firefighter's coat:
  kind: coat
  colour: "#3d4a7d"
  trim: "#fcd53f"
  skirt: .26
  torso: >-
    <path stroke="$trim" stroke-width="12" stroke-linecap="butt" d="M-44-72H44M-46-24H46"/><path stroke="#fffdf6" stroke-linecap="butt" d="M-44-72H44M-46-24H46"/><path d="M6-110V2"/>
  lap: <path d="M6 4V26"/>
guard's tunic:
  kind: jacket
  colour: "#e5533f"
  trim: "#fcc93f"
  plain: true
  torso: >-
    <path stroke="$trim" stroke-width="5" d="M-12-90H20M-12-72H20M-12-54H20"/><path fill="#fffdf6" d="M-48-34H48V-18H-48Z"/>
    <rect fill="$trim" x="-5" y="-36" width="19" height="20" rx="3"/>
pilot's jacket:
  kind: suit
  colour: "#3d4a7d"
  trim: "#fcc93f"
  torso: >-
    <path fill="#fffdf6" d="M-14-119L4-72L22-119Z"/><path stroke-width="7" d="M4-106V-82"/><path d="M4-72V2"/>
    <path stroke="$trim" stroke-width="7" d="M-8-48V-47.9M16-48V-47.9M-8-24V-23.9M16-24V-23.9"/><path stroke="$trim" stroke-width="4" d="M18-78L27-73L37-78"/>
spacesuit:
  kind: suit
  colour: "#eef0f7"
  trim: "#f5913a"
  behind: <rect class="shaded" fill="#cdd0dc" x="-82" y="-116" width="70" height="98" rx="14"/>
  torso: >-
    <rect fill="#cdd0dc" x="-18" y="-78" width="48" height="36" rx="6"/><path stroke="#e5533f" stroke-width="9" d="M-5-60V-59.9"/>
    <path stroke="#4388d1" stroke-width="5" d="M8-66H20M8-54H20"/><path fill="$trim" d="M-47-18Q0-10 47-18L46-2Q0 8-46-2Z"/>
armour:
  kind: suit
  colour: "#cdd0dc"
  trim: "#9d9bab"
  torso: >-
    <path stroke-width="2.6" d="M-47-32Q0-22 47-32M-46-17Q0-7 46-17"/><path fill="#4388d1" d="M-16-88L5-95L26-88Q26-50 5-40Q-16-50-16-88Z"/>
    <path stroke="#fcc93f" stroke-width="6" d="M-6-62L5-76L16-62"/>
hero's suit:
  kind: suit
  colour: "#4388d1"
  trim: "#fcc93f"
  torso: >-
    <path fill="$trim" stroke-width="2.8" d="M14-90L-12-56H2L-4-28L24-66H9Z"/><path fill="$trim" d="M-47-16Q0-8 47-16L46-2Q0 8-46-2Z"/>
clown's suit:
  kind: suit
  colour: "#fcd53f"
  trim: "#e5533f"
  stripes: true
  torso: >-
    <circle fill="#4388d1" cx="5" cy="-66" r="8"/><circle fill="#62b257" cx="5" cy="-42" r="8"/><circle fill="$trim" cx="5" cy="-18" r="8"/>
    <path fill="#fffdf6" d="M-34-120Q-54-100-30-98Q-28-80-10-92Q4-76 18-92Q36-80 38-98Q58-102 36-120Z"/>
sleepsuit:
  kind: pyjamas
  colour: "#a8dcc0"
  stripes: false
  torso: <path fill="#fffdf6" d="M-28-118Q-30-56 4-56Q36-56 32-118Z"/><path stroke="#fcc93f" stroke-width="14" d="M3-80V-79.9"/>
gown:
  kind: dress
  colour: "#f79bb0"
  trim: "#fcc93f"
  sleeves: 1
  skirt: .92
  torso: >-
    <path stroke="$trim" stroke-width="5" d="M-24-108Q4-80 30-108"/><path fill="$trim" d="M-47-20L4-10L47-20L46-4L4 10L-46-4Z"/>
  lap: <path stroke="$trim" stroke-width="5" d="M-46 70Q-34 84-22 72Q-10 86 2 72Q14 86 26 72Q38 84 48 70"/>
robe:
  kind: dress
  colour: "#5b58b8"
  sleeves: 1
  skirt: .9
  torso: <path class="limb" stroke="#fcc93f" stroke-width="9" d="M-44-6Q0 4 44-6"/>
  lap: <path stroke-width="2.4" d="M-22 30L-26 78M26 30L30 78"/>
judge's robe:
  kind: dress
  colour: "#4a4452"
  trim: "#fffdf6"
  sleeves: 1
  skirt: .76
  legs: 1
  torso: >-
    <path stroke="#e5533f" stroke-width="10" stroke-linecap="butt" d="M-20-112V2M28-112V2"/><path fill="$trim" d="M0-112L-9-78H2L4-100L7-78H18L9-112Z"/>
  lap: <path stroke="#e5533f" stroke-width="10" stroke-linecap="butt" d="M-20 0V74M28 0V74"/>
royal coat:
  kind: coat
  colour: "#c8384a"
  trim: "#fffdf6"
  skirt: .6
  torso: >-
    <path fill="$trim" d="M-6-100H16V3H-6Z"/><path fill="$trim" d="M-26-121Q-52-110-42-90Q0-72 44-90Q52-110 28-121Z"/>
    <path stroke-width="4" d="M-14-97V-92M6-93V-88M26-99V-94M5-64V-58M5-40V-34M5-16V-10"/>
  lap: <path fill="$trim" d="M-6 0H16V59H-6Z"/><path stroke-width="4" d="M5 16V21M5 40V45"/>
prince's tunic:
  kind: jacket
  colour: "#4388d1"
  trim: "#fcc93f"
  plain: true
  torso: >-
    <path fill="#e5533f" d="M-36-110L-22-119L47-30L46-8Z"/><path fill="$trim" d="M-47-16Q0-8 47-16L46-2Q0 8-46-2Z"/><circle fill="$trim" cx="26" cy="-84" r="7"/>
tutu:
  kind: dress
  colour: "#f79bb0"
  skirt: 0
  legs: 1
  leg_colour: "#fde4ea"
  torso: >-
    <path fill="$trim" d="M-46-20Q0-10 46-20L80 12Q72 28 56 22Q46 38 28 28Q14 42 0 30Q-14 42-28 28Q-46 38-56 22Q-72 28-80 12Z"/>
    <path stroke-width="2.4" d="M-34-4L-46 14M-14 0L-18 20M14 0L18 20M34-4L46 14"/>
sparkly jacket:
  kind: jacket
  colour: "#d9569b"
  trim: "#fcc93f"
painter's smock:
  kind: coat
  colour: "#a9d4f2"
  skirt: .3
  torso: >-
    <path stroke="#e5533f" stroke-width="13" d="M-16-62L-12-58"/><path stroke="#fcc93f" stroke-width="14" d="M24-46L20-42"/>
    <path stroke="#62b257" stroke-width="11" d="M-6-22L-2-24"/><path stroke="#9569c4" stroke-width="9" d="M28-76V-74M32-14V-13"/>
    <path fill="#e5533f" stroke-width="2.6" d="M4-101L-14-112V-88L22-112V-88Z"/>
  lap: ""
tooth badge:
  kind: badge
  slots: [accessory]
  colour: "#4fb8c9"
  torso: >-
    <circle fill="$colour" cx="6" cy="-56" r="33"/>
    <path fill="#fffdf6" stroke-width="2.6" d="M6-73Q24-84 25-63Q23-34 15-35L6-53L-3-35Q-11-34-13-63Q-12-84 6-73Z"/>
paw badge:
  kind: badge
  slots: [accessory]
  colour: "#fffdf6"
  torso: >-
    <path stroke="#4a3d52" stroke-width="5" d="M-18-116Q-22-84 4-84Q28-84 24-116"/><circle fill="$colour" cx="5" cy="-50" r="32"/>
    <path class="mark" fill="#7d4a34" d="M5-53Q14-52 20-39Q20-29 5-33Q-10-29-10-39Q-4-52 5-53Z"/>
    <path stroke="#7d4a34" stroke-width="11" d="M-14-54V-56M-2-65V-68M12-65V-68M24-54V-56"/>
scissors and comb:
  kind: scissors
  slots: [accessory]
  colour: "#e5533f"
  torso: >-
    <path class="limb" stroke="#cdd0dc" stroke-width="9" d="M-20-44L2-88M-2-44L-24-88"/>
    <circle class="limb" stroke="$colour" stroke-width="8" cx="-23" cy="-34" r="9"/><circle class="limb" stroke="$colour" stroke-width="8" cx="1" cy="-34" r="9"/>
    <path fill="#fcc93f" stroke-width="2.6" d="M18-86H38V-24H18Z"/><path stroke-width="2.4" d="M26-77H38M26-68H38M26-59H38M26-50H38M26-41H38M26-32H38"/>
big camera:
  kind: camera
  slots: [accessory]
  colour: "#4a4452"
  torso: >-
    <path stroke="#e5533f" stroke-width="5" d="M-18-116L-26-72M24-116L36-72"/><path fill="#cdd0dc" d="M-8-92H18V-74H-8Z"/>
    <rect fill="$colour" x="-33" y="-78" width="76" height="52" rx="8"/><circle fill="#cdd0dc" cx="7" cy="-52" r="20"/><circle fill="#4388d1" cx="7" cy="-52" r="11"/>
loaves:
  kind: bread
  slots: [accessory]
  colour: "#e4ac5c"
  torso: >-
    <path class="limb" stroke="$colour" stroke-width="22" d="M-8-30L-18-82M16-30L32-86"/><path stroke-width="2.4" d="M-22-74L-12-80M-19-60L-9-66M25-78L35-76M21-64L31-62"/>
    <path fill="#bd7541" d="M-32-44H42L34-4H-24Z"/><path stroke-width="2.4" d="M-28-30H38M-26-17H36"/>
parcel on a strap:
  kind: parcel
  slots: [accessory]
  colour: "#e4ac5c"
  torso: >-
    <path stroke-width="5" d="M-18-116L-24-74M24-116L34-74"/><path fill="$colour" d="M-34-76H46V-10H-34Z"/>
    <path fill="#fbeed0" stroke-width="2.4" d="M-2-76H14V-50H-2Z"/><path fill="#fffdf6" stroke-width="2.4" d="M14-36H38V-19H14Z"/>
open book:
  kind: book
  slots: [accessory]
  colour: "#e5533f"
  torso: >-
    <path fill="$colour" d="M-40-76H50V-20H-40Z"/><path fill="#fffdf6" stroke-width="2.6" d="M5-76Q-12-88-34-82V-30Q-12-36 5-24Q22-36 44-30V-82Q22-88 5-76Z"/>
    <path stroke-width="2.4" d="M5-76V-24M-26-68L-4-66M-26-56L-4-54M-26-44L-4-42M14-66L36-68M14-54L36-56M14-42L36-44"/>
pages and pen:
  kind: paper
  slots: [accessory]
  colour: "#fffdf6"
  torso: >-
    <path fill="$colour" d="M-26-84H26V-14H-26Z"/><path stroke-width="2.4" d="M-17-70Q-9-77-4-70Q4-63 16-71M-17-56Q-9-63-4-56Q4-49 16-57M-17-42H2"/>
    <path fill="#fcc93f" stroke-width="2.6" d="M8-38L13-54L44-92L54-84L23-46Z"/>
sheet music:
  kind: paper
  slots: [accessory]
  colour: "#fffdf6"
  torso: >-
    <path fill="$colour" d="M-28-88H38V-14H-28Z"/><path opacity=".4" stroke-width="2" d="M-22-70H32M-22-58H32M-22-46H32M-22-34H32"/>
    <path stroke-width="4" d="M-2-36V-70L24-76V-42"/><path stroke-width="13" d="M-9-34L-7-35M17-40L19-41"/>
clapperboard:
  kind: clapperboard
  slots: [accessory]
  colour: "#4a4452"
  torso: >-
    <path fill="$colour" d="M-30-62H42V-14H-30Z"/><path fill="#fffdf6" d="M-30-64L-33-79L37-94L40-79Z"/>
    <path stroke-width="7" stroke-linecap="butt" d="M-12-83L-18-67M8-87L2-71M28-92L22-75"/><path stroke="#fffdf6" d="M-20-46H32M-20-30H12"/>
blueprint:
  kind: paper
  slots: [accessory]
  colour: "#4388d1"
  torso: >-
    <path fill="$colour" d="M-34-80H44V-20H-34Z"/><path stroke="#fffdf6" stroke-width="3" d="M-24-32H34M-20-32Q5-84 30-32M-8-32V-52M5-32V-58M18-32V-52"/>
microphone:
  kind: microphone
  slots: [accessory]
  colour: "#cdd0dc"
  torso: >-
    <path class="limb" stroke="#4a4452" stroke-width="14" d="M8-26L16-70"/><circle fill="$colour" cx="18" cy="-80" r="15"/><path fill="#e5533f" stroke-width="2.6" d="M1-64L27-60L24-44L-2-48Z"/>
name badge:
  kind: badge
  slots: [accessory]
  colour: "#fffdf6"
  torso: >-
    <path stroke="#e5533f" stroke-width="5" d="M-16-116L4-66L24-116"/><path fill="$colour" d="M-14-68H24V-38H-14Z"/><path stroke-width="2.6" d="M-6-58H16M-6-48H8"/>
guide's flag:
  kind: flag
  slots: [accessory]
  colour: "#fcc93f"
  torso: >-
    <path class="limb" stroke="#cdd0dc" stroke-width="8" d="M-20-10L-96-190"/><path fill="$colour" d="M-96-190L-146-150L-78-146Z"/>
    <path stroke="#e5533f" stroke-width="5" d="M-16-116L4-66L24-116"/><path fill="#fffdf6" d="M-12-68H22V-42H-12Z"/>
Santa's coat:
  kind: coat
  colour: "#e5533f"
  trim: "#fffdf6"
  skirt: .26
  torso: >-
    <path fill="$trim" d="M-4-110H14V2H-4Z"/><path fill="#4a4452" d="M-49-38H49V-18H-49Z"/><rect fill="#fcc93f" x="-7" y="-41" width="24" height="26" rx="4"/>
  lap: <path class="limb" stroke="$trim" stroke-width="15" d="M-42 22Q0 29 42 22"/>
ninja's suit:
  kind: suit
  colour: "#4a4452"
  trim: "#77758a"
  torso: >-
    <path stroke="$trim" d="M-18-116L24-30M24-116L4-72"/><path fill="#e5533f" d="M-47-28Q0-20 47-28L46-12Q0-4-46-12ZM10-14L2 14L14 16L18-4L28 12L38 6Z"/>
patched shirt:
  kind: shirt
  colour: "#9569c4"
  sleeves: .5
  torso: >-
    <path fill="#fcc93f" stroke-width="2.4" d="M-30-72L-6-76L-2-52L-26-48Z"/><path stroke-width="2.4" d="M12-40L36-48M18-48L22-37M28-52L32-41"/>
    <path fill="$colour" d="M-46-8L-44 14L-28 2L-16 18L0 4L14 18L28 2L44 14L46-8"/>
high-collared cape:
  kind: cape
  colour: "#4a4452"
  behind: >-
    <path fill="$colour" d="M-30-116L-92 50Q-66 36-50 58Q-24 40 0 60Q24 40 50 58Q66 36 88 50L32-116Z"/><path fill="#c8384a" d="M-28-108L-88-170H90L32-108Z"/>
wedding dress:
  kind: dress
  colour: "#fffdf6"
  skirt: .92
  torso: >-
    <path class="limb" stroke="#62b257" stroke-width="10" d="M6-44V-10"/><circle fill="#f79bb0" cx="-8" cy="-50" r="12"/><circle fill="#f79bb0" cx="20" cy="-50" r="12"/>
    <circle fill="#e5533f" cx="6" cy="-63" r="12"/>
  lap: <path stroke="#cdd0dc" stroke-width="4" d="M-46 70Q-34 84-22 72Q-10 86 2 72Q14 86 26 72Q38 84 48 70"/>
referee's shirt:
  kind: t-shirt
  colour: "#fffdf6"
  trim: "#4a4452"
  torso: >-
    <path stroke="$trim" stroke-width="10" stroke-linecap="butt" d="M-30-106V-2M-8-104V2M14-104V2M35-102V-2"/>
    <path stroke="#e5533f" d="M-16-116L4-72L24-116"/><path fill="#fcc93f" stroke-width="2.6" d="M-2-74H26V-65H14Q12-52 0-55Q-10-64-2-74Z"/>
guitar on a strap:
  kind: guitar
  slots: [accessory]
  colour: "#f5913a"
  torso: >-
    <path class="limb" stroke="#7d4a34" stroke-width="13" d="M-4-30L68-92"/><path fill="$colour" d="M-12-52Q6-74 24-52Q34-36 14-26Q10 8-22 4Q-50-10-38-38Q-28-52-12-52Z"/>
    <circle fill="#4a3d52" cx="0" cy="-36" r="9"/><path d="M-26-24L-14-10"/>
racket on a strap:
  kind: racket
  slots: [accessory]
  colour: "#e5533f"
  torso: >-
    <path class="limb" stroke="#4a4452" stroke-width="11" d="M-16-4L4-44"/><circle fill="$colour" cx="14" cy="-66" r="29"/><circle fill="#fffdf6" cx="14" cy="-66" r="22"/>
    <path stroke-width="2" d="M4-85V-47M14-88V-44M24-85V-47M-5-76H33M-8-66H36M-5-56H33"/><circle fill="#d5e84a" cx="30" cy="-16" r="10"/>
bicycle badge:
  kind: badge
  slots: [accessory]
  colour: "#fffdf6"
  torso: >-
    <circle fill="$colour" cx="-14" cy="-46" r="15"/><circle fill="$colour" cx="26" cy="-46" r="15"/><path d="M-14-46L-2-70H20L6-46ZM6-46L-5-77H-11M26-46L18-80H27"/>
sausages:
  kind: sausages
  slots: [accessory]
  colour: "#e08a7a"
  torso: >-
    <path class="limb" stroke="$colour" stroke-width="17" d="M-20-106L-24-86M-19-68L-6-55M14-55L27-68M32-86L28-106"/>
chain of office:
  kind: necklace
  slots: [accessory]
  colour: "#fcc93f"
  torso: >-
    <path class="limb" stroke="$colour" stroke-width="12" d="M-30-110Q-24-66 4-62Q32-66 36-110"/><circle fill="$colour" cx="4" cy="-48" r="16"/><circle fill="#4388d1" cx="4" cy="-48" r="7"/>
sheriff's star:
  kind: badge
  slots: [accessory]
  colour: "#fcc93f"
  torso: >-
    <path fill="$colour" stroke-width="2.8" d="M16-92L24-74L44-72L29-59L33-40L16-50L-1-40L3-59L-12-72L8-74Z"/>
