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
