import pytest

from rules.core.base.people import Who
from rules.core.base.records import decode, encode
from rules.core.engine.events import Audience, Notice, Report, Visibility
from rules.core.engine.secrets import CHANNEL, Viewer, view

VIEWERS = {"gm": Viewer(1, True), "roller": Viewer(2), "other": Viewer(3), "channel": CHANNEL}
LANTERN = Who("e1", "Lantern", alias="A stranger")


def report(*events, visibility=Visibility.PUBLIC, revealed=False):
    return Report("id", "root", 0, Audience(visibility, (2,)), events, revealed=revealed)


def who_sees(told):
    return {name for name, viewer in VIEWERS.items() if view(told, viewer)}


@pytest.mark.parametrize(
    ("visibility", "expected"),
    [
        (Visibility.PUBLIC, set(VIEWERS)),
        (Visibility.PRIVATE, {"gm", "roller"}),
        (Visibility.BLIND, {"gm"}),
        (Visibility.PERSONAL, {"roller"}),
    ],
)
def test_each_visibility_admits_its_own_audience(visibility, expected):
    assert who_sees(report(Notice("x"), visibility=visibility)) == expected


def test_revealing_admits_everyone_but_unmasks_nobody():
    plain, hidden = Notice("x"), Notice("Lantern", about=(LANTERN,))
    told = report(plain, hidden, visibility=Visibility.BLIND, revealed=True)
    assert view(told, CHANNEL).events == (plain,)
    assert view(told, VIEWERS["gm"]).events == (plain, hidden)


def test_a_report_is_read_back_with_its_kinds_of_event():
    told = report(Notice("x", about=(LANTERN,)), visibility=Visibility.PRIVATE)
    assert decode(Report, encode(told)) == told
