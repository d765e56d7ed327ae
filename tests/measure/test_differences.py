from checker.measure.differences import compare

RECORDED = {"users": 5, "review": {"attempts": 2, "labelled": 0}, "versions": ["1", "2"], "late": 0}
RECOMPUTED = {"users": 6, "versions": ["1"]}


def test_what_one_side_lacks_is_one_difference():
    assert list(compare(RECORDED, RECOMPUTED)) == [
        (("users",), 5, 6),
        (("review",), {"attempts": 2, "labelled": 0}, None),
        (("versions", 1), "2", None),
        (("late",), 0, None),
    ]


def test_counts_that_are_left_out_can_stand_for_zero():
    assert list(compare(RECORDED, RECOMPUTED, absent_is_zero=True)) == [
        (("users",), 5, 6),
        (("review", "attempts"), 2, 0),
        (("versions", 1), "2", None),
    ]
