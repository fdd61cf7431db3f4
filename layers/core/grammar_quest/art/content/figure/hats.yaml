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
    <path fill="#2ba39e" d="M-50-72Q-66-122-120-94L-104-90L-102-80L-88-82L-84-72L-72-74Z"/>
    <path class="shaded" fill="#3d4a7d" d="M-100-30Q-76-48-60-78Q-40-112 0-114Q34-114 56-84Q72-64 98-60Q84-42 58-46Q-6-58-56-30Q-80-18-100-30Z"/>
    <path stroke="#fcc93f" stroke-width="5" d="M-92-30Q-72-48-56-76Q-38-107 0-109Q32-109 52-81Q68-61 88-57"/>
    <path stroke="#fffdf6" stroke-width="4" d="M-20-62L16-80M-22-78L18-64"/><ellipse class="mark" fill="#fffdf6" cx="-3" cy="-82" rx="13" ry="13"/>
    <path stroke-width="6" d="M-8-83V-82M2-83V-82"/>
