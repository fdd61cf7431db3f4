deerstalker:
  over: >-
    <path fill="#a36136" d="M-62-36Q-82-26-90-10Q-66-12-46-26Z"/>
    <path fill="#7d4a34" d="M-4-94Q-34-116-28-98Q-22-90-4-94Q22-118 18-100Q14-92-4-94Z"/>
    <path class="shaded" fill="#b9783f" d="M-68-26C-72-76-36-96-2-96C34-96 62-80 66-46Q0-48-68-26Z"/>
    <path stroke="#dcb184" stroke-width="3.4" d="M-58-56Q0-76 56-64M-42-77Q0-88 34-83M-44-38Q-46-66-32-85M-14-45Q-16-70-8-91M18-50Q20-72 14-90M44-52Q44-68 37-81"/>
    <path fill="#a36136" d="M0-44Q60-68 98-36Q50-30 0-44Z"/>
toque:
  over: >-
    <path class="shaded" fill="#fffdf6" d="M-56-62C-92-70-86-122-48-120C-38-140-10-138 0-130C16-142 42-136 48-122C84-124 86-72 54-66Z"/>
    <path stroke-width="2.6" d="M-28-72Q-32-86-30-96M0-74V-98M28-74Q32-86 30-96"/>
    <path fill="#fffdf6" d="M-60-36L-60-64Q0-78 57-68L58-40Q0-48-60-36Z"/>
tricorne:
  over: >-
    <path fill="#2ba39e" d="M-50-72Q-66-114-120-94L-104-90L-102-80L-88-82L-84-72L-72-74Z"/>
    <path class="shaded" fill="#3d4a7d" d="M-100-30Q-76-48-60-78Q-40-107 0-109Q34-109 56-84Q72-64 98-60Q84-42 58-46Q-6-58-56-30Q-80-18-100-30Z"/>
    <path stroke="#fcc93f" stroke-width="5" d="M-92-30Q-72-48-56-76Q-38-102 0-104Q32-104 52-81Q68-61 88-57"/>
    <path stroke="#fffdf6" stroke-width="4" d="M-20-62L16-80M-22-78L18-64"/><ellipse class="mark" fill="#fffdf6" cx="-3" cy="-82" rx="13" ry="13"/>
    <path stroke-width="6" d="M-8-83V-82M2-83V-82"/>
cap:
  over: >-
    <path class="shaded" fill="$colour" d="M-67-26C-70-70-36-86 0-86C36-86 62-70 64-40Q0-46-67-26Z"/>
    <path stroke-width="2.4" d="M-4-85Q-22-66-20-38"/><path fill="$colour" d="M6-42Q62-62 102-34Q54-28 6-42Z"/>
peaked cap:
  over: >-
    <path class="shaded" fill="$colour" d="M-62-46L-78-68Q-40-98 14-102Q56-100 76-78L60-52Z"/>
    <path fill="#4a3d52" d="M-64-28L-64-48Q0-62 62-56L63-38Q0-44-64-28ZM-4-41Q56-54 88-28Q40-24-4-41Z"/>
    <path fill="#fcc93f" stroke-width="2.6" d="M8-84L20-89L32-84Q32-66 20-62Q8-66 8-84Z"/>
flat cap:
  over: >-
    <path fill="$colour" d="M14-42Q60-54 88-34Q50-28 14-42Z"/>
    <path class="shaded" fill="$colour" d="M-68-24C-82-66-40-84 4-82Q52-78 76-48Q0-46-68-24Z"/>
woolly hat:
  over: >-
    <path class="shaded" fill="$colour" d="M-64-40C-64-80-32-96 0-96C34-96 62-80 62-48Z"/>
    <path fill="$colour" d="M-68-22L-70-44Q0-66 65-56L66-34Q0-44-68-22Z"/>
    <path opacity=".4" stroke-width="2.4" d="M-46-48V-31M-22-53V-36M2-56V-39M26-56V-40M48-56V-39"/>
beret:
  over: >-
    <path class="limb" stroke="$colour" stroke-width="9" d="M-12-88L-15-102"/>
    <path class="shaded" fill="$colour" d="M-58-32C-104-42-70-92-6-92C44-94 80-68 54-48Q-6-52-58-32Z"/>
hard hat:
  over: >-
    <path class="shaded" fill="$colour" d="M-66-34C-68-76-36-92 0-92C36-92 64-76 64-42Z"/><path fill="$colour" d="M-4-44V-96Q10-101 24-94L28-44Z"/>
    <path class="limb" stroke="$colour" stroke-width="13" d="M-72-30Q0-48 82-40"/>
fire helmet:
  over: >-
    <path class="shaded" fill="$colour" d="M-64-38C-66-82-34-98 0-98C36-98 64-80 62-44Z"/>
    <path fill="$colour" d="M-100-10Q-84-40-58-46Q10-60 64-52Q80-48 86-34Q0-46-54-24Q-76-10-100-10Z"/>
    <path fill="#fcc93f" d="M4-88L22-98L40-88Q40-62 22-56Q4-62 4-88Z"/>
sun hat:
  over: >-
    <path fill="$colour" d="M-104-24Q-70-62 0-62Q70-68 106-40Q80-30 50-38Q-10-44-56-24Q-84-14-104-24Z"/>
    <path class="shaded" fill="$colour" d="M-54-46C-56-90-28-98-2-98C28-100 52-88 52-54Q0-58-54-46Z"/>
    <path fill="#e5533f" d="M-54-46L-53-62Q0-74 51-69L52-54Q0-58-54-46Z"/>
cowboy hat:
  over: >-
    <path class="shaded" fill="$colour" d="M-52-44Q-54-100-30-108Q-14-106-2-98Q12-110 28-110Q52-98 52-50Z"/>
    <path fill="#4a3d52" d="M-52-46V-64Q0-58 51-68L52-50Z"/>
    <path fill="$colour" d="M-108-62Q-80-44-52-50Q0-48 52-56Q82-54 106-74Q108-36 56-36Q0-38-54-28Q-104-24-108-62Z"/>
rain hat:
  over: >-
    <path class="shaded" fill="$colour" d="M-58-46C-58-84-30-92 0-92C32-92 56-82 56-52Z"/>
    <path fill="$colour" d="M-94-6Q-80-38-58-52Q0-66 56-58L82-34Q0-48-52-22Q-72-8-94-6Z"/>
sailor's cap:
  over: >-
    <path fill="$colour" d="M-44-66Q-8-112 42-72Z"/><path class="shaded" fill="$colour" d="M-58-32L-72-66Q0-84 68-76L56-42Q0-48-58-32Z"/>
    <path stroke="#3d4a7d" stroke-width="5" d="M-59-46Q0-62 57-55"/>
bearskin:
  over: >-
    <path class="shaded" fill="$colour" d="M-68-22C-86-90-60-146-2-146C56-146 80-96 66-32Q0-46-68-22Z"/>
    <path class="limb" stroke="#e5533f" stroke-width="15" d="M-52-54Q-60-78-52-104"/>
top hat:
  over: >-
    <path class="shaded" fill="$colour" d="M-46-46L-54-124Q0-138 50-128L44-50Z"/><path fill="#e5533f" d="M-46-46L-48-68Q0-78 46-72L44-50Z"/>
    <path class="limb" stroke="$colour" stroke-width="14" d="M-74-38Q0-54 74-46"/>
pointed hat:
  over: >-
    <path fill="$colour" d="M-104-24Q-70-58 0-60Q70-66 104-40Q80-30 50-38Q-10-44-56-24Q-84-14-104-24Z"/>
    <path class="shaded" fill="$colour" d="M-54-44Q-36-84-26-122L-58-124Q-26-158 6-140Q32-100 52-52Q0-56-54-44Z"/>
    <path class="mark" fill="#fcc93f" d="M2-104L7-91L21-90L10-81L14-67L2-75L-10-67L-6-81L-17-90L-3-91Z"/>
party hat:
  over: >-
    <path fill="$colour" d="M-32-68L-6-128L28-72Q0-62-32-68Z"/><circle fill="#fcc93f" cx="-6" cy="-128" r="10"/>
crown:
  over: >-
    <path class="shaded" fill="$colour" d="M-52-40L-64-98L-30-74L-2-110L26-76L58-102L50-46Q0-52-52-40Z"/>
    <circle fill="#e5533f" stroke-width="2.6" cx="0" cy="-66" r="8"/><path stroke="#4388d1" stroke-width="9" d="M-34-57V-56.9M34-61V-60.9"/>
tiara:
  over: >-
    <path fill="$colour" d="M-32-56L-38-86L-14-72L4-98L20-74L44-88L38-58Q2-64-32-56Z"/><path stroke="#e5405f" stroke-width="9" d="M3-73V-72.9"/>
flowers:
  over: >-
    <path class="limb" stroke="#62b257" stroke-width="8" d="M-62-34Q-6-72 58-48"/><circle fill="$colour" cx="-42" cy="-48" r="11"/>
    <circle fill="#fffdf6" cx="-4" cy="-60" r="11"/><circle fill="$colour" cx="36" cy="-57" r="11"/>
    <path stroke="#fcc93f" stroke-width="8" d="M-42-48V-47.9M-4-60V-59.9M36-57V-56.9"/>
nurse's cap:
  over: >-
    <path fill="$colour" d="M-40-52L-48-88Q0-104 48-92L42-56Q0-64-40-52Z"/>
    <path class="mark" fill="#2ba39e" d="M1-66C-24-80-10-98 1-86C12-98 26-80 1-66Z"/>
headband:
  over: <path fill="$colour" d="M-67-22L-66-38Q0-60 58-50L64-35Q0-44-67-22Z"/>
headphones:
  over: >-
    <path class="limb" stroke="#4a3d52" stroke-width="11" d="M-68 0C-80-96 56-102 66-24"/><ellipse fill="$colour" cx="-66" cy="14" rx="18" ry="25"/>
wig:
  over: >-
    <path class="shaded" fill="$colour" d="M-68-14C-80-56-42-82 2-82C46-82 76-56 68-16Q54-40 8-42Q-40-42-68-14Z"/>
    <path class="limb" stroke="$colour" stroke-width="24" d="M-74-16H-60M-78 6H-60M-80 28H-60M-78 50H-58M68-16H70M73 6H75M73 28H75M66 50H72"/>
    <path opacity=".4" stroke-width="2.4" d="M-40-60Q4-78 44-60M-86-5H-52M-88 17H-52M-88 39H-52"/>
knight's helmet:
  over: >-
    <path fill="#e5533f" d="M0-78Q-4-126-48-118Q-80-108-84-74Q-60-96-22-74Z"/>
    <path class="shaded" fill="$colour" d="M-34 62Q-84 56-80 0C-80-54-42-82 0-82C44-82 72-56 70-24Q10-42-42-24Q-54 20-34 62Z"/>
    <path fill="$colour" d="M-62-22Q-10-74 66-70L84-40Q10-46-62-22Z"/><path d="M14-58L18-46M34-61L38-47M54-62L58-47"/><circle fill="#fcc93f" cx="-60" cy="-20" r="8"/>
space helmet:
  behind: <circle fill="#cdeefa" cx="0" cy="-4" r="86"/>
  over: >-
    <circle class="limb" stroke="$colour" stroke-width="13" cx="0" cy="-4" r="86"/><path stroke="#fffdf6" opacity=".7" stroke-width="7" d="M34-66Q56-54 66-32"/>
    <rect fill="#f5913a" x="-100" y="-16" width="22" height="42" rx="9"/>
Santa's hat:
  over: >-
    <path class="shaded" fill="$colour" d="M58-50Q44-112-16-110Q-76-104-92-50L-64-62L-62-40Z"/><circle fill="#fffdf6" cx="-92" cy="-44" r="14"/>
    <path class="limb" stroke="#fffdf6" stroke-width="23" d="M-60-36Q0-56 56-46"/>
elf's hat:
  over: >-
    <path class="shaded" fill="$colour" d="M58-46Q30-112-56-124Q-40-90-62-36Z"/><circle fill="#fcc93f" cx="-60" cy="-124" r="10"/>
    <path class="limb" stroke="#e5533f" stroke-width="14" d="M-62-34Q0-54 58-44"/>
veil:
  behind: <path fill="$colour" d="M-40-70Q-104-30-108 100Q-60 116 0 96Q60 112 92 94Q94-30 40-70Z"/>
  over: >-
    <path class="limb" stroke="$colour" stroke-width="12" d="M-56-46Q-4-82 52-56"/><circle fill="#f79bb0" cx="-34" cy="-60" r="9"/><circle fill="#f79bb0" cx="30" cy="-65" r="9"/>
halo:
  over: <ellipse class="limb" stroke="$colour" stroke-width="11" cx="0" cy="-98" rx="44" ry="11"/>
headset:
  over: >-
    <path class="limb" stroke="#4a3d52" stroke-width="9" d="M-68 0C-80-96 56-102 66-24M-64 24Q-56 52-26 48"/><ellipse fill="$colour" cx="-66" cy="12" rx="14" ry="20"/>
    <circle fill="$colour" cx="-24" cy="48" r="7"/>
swimming cap:
  over: >-
    <path class="shaded" fill="$colour" d="M-66 0C-80-50-42-76 2-76C46-76 70-52 65-24Q0-48-66 0Z"/><path stroke-width="5" d="M-68-24Q0-60 60-48"/>
    <ellipse fill="#cdeefa" cx="-8" cy="-48" rx="18" ry="13"/><ellipse fill="#cdeefa" cx="32" cy="-51" rx="18" ry="13"/>
cycle helmet:
  over: >-
    <path class="shaded" fill="$colour" d="M-92-30Q-66-98 4-94Q62-92 76-40Q0-50-92-30Z"/><path stroke-width="6" d="M-48-52L-34-72M-12-56L-6-80M22-58L22-80M50-56L46-72"/>
pharaoh's headdress:
  behind: >-
    <path class="shaded" fill="$colour" d="M0-84Q62-84 78-30L98 58L52 74H-52L-98 58L-78-30Q-62-84 0-84Z"/>
    <path stroke="#3d5fb0" stroke-width="9" d="M-76-16H76M-83 14H83M-89 42H89"/>
  over: >-
    <path fill="$colour" d="M-66-26Q-58-84 0-84Q58-84 66-26Q0-50-66-26Z"/>
    <path stroke="#3d5fb0" stroke-width="9" d="M-36-68L-40-42M-12-77L-14-45M14-77L16-45M38-66L42-42"/>
viking's helmet:
  over: >-
    <path class="shaded" fill="$colour" d="M-68-28Q-62-86 0-100Q62-86 68-28Q0-46-68-28Z"/>
    <path class="limb" stroke="#b97c45" stroke-width="10" d="M-66-32Q0-50 66-32M4-96L8-44"/>
crested helmet:
  over: >-
    <path fill="#e5533f" d="M-50-62L-72-94Q0-146 66-98L44-64Z"/>
    <path class="shaded" fill="$colour" d="M-72 26Q-84-80 0-82Q62-82 70-30Q10-44-44-28L-48 30Z"/>
