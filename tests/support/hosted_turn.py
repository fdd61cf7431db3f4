"""What a good model says about one sentence on the first panel of the detective's quest."""

SENTENCE = "The detective examine the desk."
REPLIES = {
    "analyzer": {
        "mistakes": [
            {
                "before": "The detective",
                "fragment": "examine",
                "after": "the desk.",
                "correction": "examines",
                "type": "agreement",
                "point": "present_simple",
                "direction": None,
                "severity": 0.5,
                "explanation": "Con él, el verbo lleva -s.",
            }
        ]
    },
    "coverage": {
        "covered": ["detective", "desk"],
        "untrue": [],
        "answers": True,
        "objection": None,
        "hint": None,
    },
    "unmentioned": {"instructions": []},
    "mutation": {
        "changes": [
            {
                "game_entity_id": "detective",
                "edit_instruction": "Split him into two halves that lean apart.",
                "applied_errors": ["m1"],
                "effects": "split into two quarrelling halves",
                "deleted": False,
                "fallen": False,
            }
        ],
        "scene_state": "degraded",
        "narration": "El detective se parte en dos.",
    },
}


def good_reply(request):
    return REPLIES[request.role]
