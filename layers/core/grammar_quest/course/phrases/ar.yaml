today_title: اليوم
today_summary: دقائق قليلة لما تحتاج إليه أكثر.
today_ending: هذا كل شيء لليوم. أحسنت!
placement_title: اكتشف مستواك
placement_summary: بضع صور تبيّن من أين تبدأ.
placement_ending: الآن نعرف من أين تبدأ.
