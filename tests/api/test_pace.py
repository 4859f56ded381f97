from verbspace.api.server import lane


def test_long_uploads_share_one_rate_and_a_short_one_never_waits(monkeypatch):
    pauses = []
    monkeypatch.setattr(lane.time, "monotonic", lambda: 100.0)
    monkeypatch.setattr(lane.time, "sleep", pauses.append)
    pace, body = lane.Pace(bytes_a_second=2), [b"ab", b"cd", b"ef"]
    assert [list(pace.keep(body)) for _ in range(2)] == [body, body]
    assert list(pace.keep([b"ab"])) == [b"ab"]
    assert pauses == [0, 1, 2, 3]
