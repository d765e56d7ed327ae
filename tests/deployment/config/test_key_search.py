from checker.deployment.config.bindings import read_binding
from checker.deployment.config.key_search import KeySearch
from checker.documents.threshold import Binding
from tests.deployment.config.test_bindings import write

FILES = {
    "values.yaml": "voice:\n  passMark: 0.1\nquiz:\n  passMark: 9\n",
    "appsettings.json": '{"Voice": {"PassMark": 0.2}}',
    "compose.yaml": "services: {a: {environment: [APP_VOICE__PASS_MARK=0.3]}}\n",
    "pod.yaml": "env:\n  - {name: VOICE_PASS_MARK, value: '0.4'}\n",
    "map.yaml": "data:\n  app.properties: |\n    voice.pass-mark=0.5\n",
    "Dockerfile": "ENV VOICE_PASS_MARK=0.6\n",
}


def test_each_setting_has_the_key_that_binds_it(tmp_path):
    tree = write(tmp_path, FILES)
    settings = KeySearch(tree, FILES).settings_of("VOICE_PASS_MARK")
    assert sorted(setting.text for setting in settings) == ["0.1", "0.2", "0.3", "0.4", "0.5", "0.6"]
    for setting in settings:
        (bound,) = read_binding(tree, "login", Binding(file=setting.file, pass_mark=setting.key))
        assert (bound.value, bound.place.line) == (setting.text, setting.line)
