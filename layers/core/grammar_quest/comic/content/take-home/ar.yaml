own_title: "قصتي المصوّرة"
practise: "تدرّب بعد ذلك على: {types}"
comma: "، "
flawless: "ولا خطأ واحد!"
