import pytest

from checker.deployment.config.pins import PinSearch
from tests.deployment.config.test_bindings import write

MAVEN = "<dependency><groupId>com.acme</groupId>\n<artifactId>face-kit</artifactId><version>1.2</version></dependency>"


@pytest.mark.parametrize(
    ("file", "text", "version"),
    [
        ("requirements.txt", "# face-kit==0.1\nFace_Kit[gpu]==1.2 ; python_version > '3'\nface-kit-ui==9\n", "1.2"),
        ("requirements/prod.in", "numpy\nface-kit >= 1, < 2\n", ">=1,<2"),
        ("constraints.txt", "\ngit+https://example.com/acme/face-kit.git@v1.2\n", "v1.2"),
        ("pyproject.toml", '[tool.poetry.dependencies]\nface-kit = {version = "^1.2"}\n', "^1.2"),
        ("setup.cfg", "install_requires =\n    face-kit==1.2\n", "1.2"),
        ("Pipfile", '[packages]\nface-kit = "==1.2"\n', "1.2"),
        ("Pipfile.lock", '{"default": {"face-kit": {"hashes": [],\n"version": "==1.2"}}}', "1.2"),
        ("environment.yml", "dependencies:\n  - face-kit=1.2\n", "1.2"),
        ("uv.lock", 'name = "face-kit"\nversion = "1.2"\n', "1.2"),
        ("package.json", '{"dependencies": {\n"face-kit": "~1.2"}}', "~1.2"),
        ("package-lock.json", '{"packages": {"node_modules/face-kit": {\n"version": "1.2"}}}', "1.2"),
        ("yarn.lock", 'face-kit@^1:\n  version "1.2"\n', "1.2"),
        ("pnpm-lock.yaml", "packages:\n  face-kit@1.2:\n", "1.2"),
        ("Dockerfile", "RUN pip install \\\n  face-kit==1.2\n", "1.2"),
        ("app/build.gradle.kts", 'dependencies {\n implementation("com.acme:face-kit:1.2")\n}', "1.2"),
        ("pom.xml", MAVEN, "1.2"),
        ("App.csproj", '<ItemGroup>\n<PackageReference Include="Face.Kit" Version="1.2" /></ItemGroup>', "1.2"),
        ("Cargo.toml", '[dependencies]\nface_kit = "1.2"\n', "1.2"),
        ("Gemfile.lock", "  specs:\n    face-kit (1.2)\n", "1.2"),
        ("pubspec.yaml", "dependencies:\n  face_kit: ^1.2\n", "^1.2"),
    ],
)
def test_a_manifest_gives_the_version_on_its_second_line(tmp_path, file, text, version):
    files = {file: text, f"tests/{file}": text, "README.md": "pip install face-kit==0.1"}
    pins = PinSearch(write(tmp_path, files), files).versions_of("face-kit")
    assert [(pin.version, pin.place.file, pin.place.line) for pin in pins] == [(version, file, 2)]
