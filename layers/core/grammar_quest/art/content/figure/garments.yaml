t-shirt:
  slots: [top]
  uncovers: &covers [outer, apron]
  colour: "#4388d1"
  sleeves: .26
  plain: true
  torso: <path fill="$trim" d="M-20-119Q2-88 24-118Z"/>
shirt:
  slots: [top]
  uncovers: *covers
  colour: "#a9d4f2"
  sleeves: 1
  plain: true
  torso: >-
    <path stroke-width="2.4" d="M4-106V2"/><path stroke-width="5" d="M12-78V-77M12-52V-51M12-26V-25"/>
    <path fill="$trim" d="M-22-118L-14-94L4-108L20-94L26-118Z"/>
jumper:
  slots: [top]
  uncovers: *covers
  colour: "#e5533f"
  sleeves: 1
  plain: true
  torso: >-
    <path fill="$trim" d="M-47-14Q0-4 47-14L46-2Q0 8-46-2ZM-23-118Q2-84 27-117Z"/>
    <path stroke="$trim" stroke-width="5" d="M-40-56L-27-68L-14-56L0-68L14-56L27-68L40-56"/>
jacket:
  slots: [outer]
  uncovers: [apron]
  colour: "#2ba39e"
  sleeves: 1
  torso: >-
    <path fill="$colour" d="M-16-120Q-37-119-41-98Q-54-50-48 4Q-30 9-12 8Q-6-60-16-120ZM20-120Q37-119 41-98Q54-50 48 4Q36 8 22 8Q14-60 20-120Z"/>
    <path fill="$trim" d="M-16-120L-30-100L-10-76ZM20-120L34-100L18-76Z"/><path stroke-width="2.4" d="M-38-22L-24-20M30-20L41-22"/>
coat:
  slots: [outer]
  uncovers: [apron]
  colour: "#e5533f"
  sleeves: 1
  skirt: .42
  plain: true
  torso: >-
    <path d="M6-92V2"/><path fill="$trim" d="M-24-119L-28-98L-6-84L5-104L16-84L34-98L26-119Z"/>
    <path stroke-width="7" d="M-9-66V-65M20-66V-65M-9-42V-41M20-42V-41M-9-18V-17M20-18V-17"/>
  lap: <path d="M6 4V42M-38 16L-22 20M26 20L40 16"/>
dress:
  slots: [top, bottom]
  uncovers: *covers
  colour: "#f79bb0"
  sleeves: .26
  skirt: .6
  plain: true
  torso: >-
    <path fill="$trim" d="M-47-16Q0-8 47-16L46-2Q0 8-46-2Z"/>
    <path fill="#fffdf6" d="M-24-118Q-20-90 3-108Q24-90 28-117Z"/>
  lap: &pleats <path stroke-width="2.4" d="M-20 24L-24 48M2 26V50M24 24L28 48"/>
skirt:
  slots: [bottom]
  uncovers: *covers
  colour: "#9569c4"
  skirt: .6
  lap: *pleats
trousers: {slots: [bottom], colour: "#3d4a7d", legs: 1}
jeans: {slots: [bottom], colour: "#4388d1", legs: 1}
shorts: {slots: [bottom], uncovers: *covers, colour: "#f5913a", legs: .38}
suit:
  slots: [top, bottom]
  uncovers: *covers
  colour: "#56608f"
  trim: "#fffdf6"
  sleeves: 1
  legs: 1
  plain: true
  torso: >-
    <path fill="#fffdf6" d="M-16-119L4-52L22-119Z"/><path fill="#e5533f" stroke-width="2.4" d="M-1-108H9L11-74L4-58L-3-74Z"/>
    <path d="M-24-112L-26-92L4-48L31-92L29-112M4-48V2M-36-26H-20M24-26H38"/><path stroke-width="6" d="M12-38V-37M12-20V-19"/>
pyjamas:
  slots: [top, bottom]
  uncovers: [outer, apron, accessory, back]
  colour: "#7fb8ea"
  trim: "#fffdf6"
  sleeves: 1
  legs: 1
  stripes: true
  plain: true
  torso: >-
    <path stroke="$trim" stroke-width="6" d="M-29-98Q-36-50-32-5M-12-100Q-15-50-13-2M20-100Q23-50 21-3M34-92Q41-50 37-6"/>
    <path stroke-width="2.4" d="M4-106V2"/><path fill="$trim" d="M-22-118L-14-94L4-108L20-94L26-118Z"/>
uniform:
  slots: [top, bottom]
  uncovers: *covers
  colour: "#3f5a9e"
  sleeves: 1
  legs: 1
  plain: true
  torso: >-
    <path stroke-width="2.4" d="M4-106V-20M-30-80H-10V-62H-30Z"/><path fill="$trim" d="M-22-118L-14-94L4-108L20-94L26-118Z"/>
    <path fill="#fcc93f" stroke-width="2.4" d="M17-82L26-86L35-82Q35-66 26-62Q17-66 17-82Z"/>
    <path fill="#4a3d52" d="M-47-20Q0-12 47-20L46-2Q0 8-46-2Z"/><rect fill="#fcc93f" x="-5" y="-17" width="19" height="20" rx="3"/>
apron:
  slots: [apron]
  colour: "#62b257"
  torso: >-
    <path stroke-width="5" d="M-16-88L-20-116M24-88L24-116"/>
    <path fill="$colour" d="M-20-90H28Q30-54 47-46L44 26Q4 36-40 26L-47-46Q-22-54-20-90Z"/>
    <rect fill="$trim" x="-12" y="-26" width="36" height="26" rx="6"/>
cape:
  slots: [back]
  colour: "#e5533f"
  behind: <path class="shaded" fill="$colour" d="M-30-118Q-84-70-104 44Q-76 36-56 54Q-20 40 10 52Q36 40 62 44Q62-60 32-118Z"/>
  torso: <path fill="$colour" d="M-32-117Q-14-94 4-102Q22-94 34-117Z"/><circle fill="#fcc93f" cx="4" cy="-100" r="7"/>
shoes:
  slots: [feet]
  colour: "#7d4a34"
  trim: "#4a3d52"
  foot: >-
    <path fill="$colour" d="M-16-4Q0 2 14-5Q44-6 46 17H-17Q-20 6-16-4Z"/>
    <rect fill="$trim" x="-19" y="14" width="67" height="8" rx="4"/><path stroke="#fffdf6" opacity=".6" d="M25 3Q32 3 36 8"/>
boots:
  slots: [feet]
  colour: "#9a5f3e"
  shaft: .24
  foot: >-
    <path class="mark" fill="$colour" d="M-14-6H14V12H-14Z"/><path fill="$colour" d="M15-5Q44-6 46 17H-17L-16-5"/>
    <rect fill="#4a3d52" x="-19" y="14" width="67" height="8" rx="4"/>
socks: {slots: [socks], uncovers: [feet], colour: "#fffdf6"}
gloves: {slots: [hands], colour: "#e5533f"}
