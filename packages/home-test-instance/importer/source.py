"""Reads a configuration from a folder or a commit, following Home Assistant's YAML tags."""

import posixpath
import re
import subprocess

import yaml
from values import Input, listed, mapping, slug

# Large, and with nothing that the house does.
LOOKS = re.compile(r"themes/|dashboards/|lovelace")


class SourceError(Exception):
    """Its message is for the person who gave the path."""


class Source:
    """The folder that holds configuration.yaml. Nothing outside it is read, and no secret."""

    def __init__(self, paths, read_bytes):
        root = find_root(paths)
        self.files = sorted(path.removeprefix(root) for path in paths if path.startswith(root))
        self.unreadable = set()
        self._read_bytes = lambda name: read_bytes(root + name)

    def read(self, name):
        """A file's text, or None."""
        try:
            return self._read_bytes(name).decode("utf-8-sig", "replace") if name in self.files else None
        except (OSError, subprocess.CalledProcessError):
            return None

    def load(self, name, including=()):
        """A file's YAML with its includes filled in, or None."""
        if LOOKS.match(name) or name.endswith("secrets.yaml"):
            return None

        class Loader(yaml.CSafeLoader):
            pass

        Loader.add_multi_constructor("!", lambda _, tag, node: self._follow(tag, node.value, (*including, name)))
        # A bare `=` is text to Home Assistant.
        Loader.add_constructor("tag:yaml.org,2002:value", lambda _, node: node.value)
        text = None if name in including else self.read(name)
        try:
            if text is not None:
                return yaml.load(text, Loader)
        except (yaml.YAMLError, ValueError):
            pass
        self.unreadable.add(name)
        return None

    def _follow(self, tag, argument, including):
        if tag == "input":
            return Input(argument)
        if tag in ("secret", "env_var"):
            return f"secret_{slug(argument)}"
        if not tag.startswith("include") or not isinstance(argument, str):
            raise ValueError(tag)
        target = posixpath.normpath(posixpath.join(posixpath.dirname(including[-1]), argument))
        if tag == "include":
            return self.load(target, including)

        names = [name for name in self.files if name.startswith(f"{target}/") and name.endswith(".yaml")]
        loaded = {name: self.load(name, including) for name in names if "/." not in name}
        found = {name: value for name, value in loaded.items() if value is not None}
        if tag == "include_dir_list":
            return list(found.values())
        if tag == "include_dir_named":
            return {posixpath.basename(name).removesuffix(".yaml"): value for name, value in found.items()}
        if tag == "include_dir_merge_list":
            return [item for value in found.values() if isinstance(value, list) for item in listed(value)]
        return {key: item for value in found.values() for key, item in mapping(value).items()}


def find_root(paths):
    """Other programs have a configuration.yaml too, so this takes the one with the most YAML around it."""
    found = [path for path in paths if posixpath.basename(path) == "configuration.yaml"]
    roots = [path.removesuffix("configuration.yaml") for path in found]
    if not roots:
        raise SourceError("It holds no configuration.yaml.")
    return max(sorted(roots), key=lambda root: sum(path.startswith(root) and path.endswith(".yaml") for path in paths))


def open_commit(repository, commit):
    def git(*args):
        return subprocess.run(["git", "-C", repository, *args], capture_output=True, check=True).stdout

    try:
        tree = git("rev-parse", "--verify", "--end-of-options", f"{commit}^{{tree}}").decode().strip()
        paths = git("ls-tree", "-r", "-z", "--name-only", "--full-tree", tree).decode("utf-8", "replace").split("\0")
    except subprocess.CalledProcessError as error:
        raise SourceError(f"It is no git repository with a commit {commit}.") from error
    return Source(paths, lambda path: git("show", f"{tree}:{path}"))


def open_source(path, commit):
    """With no commit, a checkout is read as it stands, and a bare repository at its HEAD."""
    if not path.is_dir():
        raise SourceError("It is not a folder.")
    if commit or ((path / "HEAD").is_file() and (path / "objects").is_dir()):
        return open_commit(path, commit or "HEAD")
    files = [file for file in path.rglob("*") if file.suffix in (".yaml", ".yml", ".jinja")]
    paths = [file.relative_to(path).as_posix() for file in files]
    return Source(paths, lambda name: (path / name).read_bytes())
