"""People, courses and the links in them."""

from dataclasses import dataclass, field

from tests.platforms.launches import Launch
from tests.platforms.vocabulary import PUPIL, TEACHER


@dataclass(frozen=True)
class Person:
    sub: str
    name: str
    locale: str = "en"


@dataclass
class Course:
    platform: object = field(repr=False)
    client: object = field(repr=False)
    deployment: str
    id: str
    title: str
    site: str
    history: tuple = ()
    roles: dict = field(default_factory=dict)
    links: list = field(default_factory=list)

    def enrol(self, person, *roles):
        self.roles[person.sub] = list(roles)
        return person

    def add_teacher(self, name="Maria Okafor", *more_roles, **options):
        return self.enrol(self.platform.person(name, **options), TEACHER, *more_roles)

    def add_pupil(self, name="Ana Quiroga", *more_roles, **options):
        return self.enrol(self.platform.person(name, **options), PUPIL, *more_roles)

    def add_link(self, title="Grammar", *, url=None, custom=None, maximum=None):
        """Without `maximum`, the link has no column in the gradebook."""
        url = url or self.client.tool["target_link_uri"]
        link = Link(self, self.platform.new_id(), title, url, custom or {}, maximum)
        self.links.append(link)
        self.platform.links[link.id] = link
        return link

    def choose(self, person, **faults):
        """A deep linking request. What the tool sends back is added to `links`."""
        assert self.client.linking, "the tool did not register for deep linking"
        return Launch(self, person, None, **faults)

    def copy(self, title):
        """Next year's course: the same links under new identifiers, and nobody enrolled."""
        copy = self.platform.add_course(title, client=self.client, deployment=self.deployment, site=self.site)
        copy.history = (self.id, *self.history)
        for link in self.links:
            copy.add_link(link.title, url=link.url, custom=link.custom, maximum=link.maximum)
        return copy


@dataclass
class Link:
    course: Course = field(repr=False)
    id: str
    title: str
    url: str
    custom: dict
    maximum: float | None
    published: bool = True
    scores: list = field(default_factory=list)

    def launch(self, person, **faults):
        return Launch(self.course, person, self, **faults)

    def scores_of(self, person):
        """Every score that was accepted, in order of arrival."""
        return [score for score in self.scores if score["userId"] == person.sub]

    def grade(self, person):
        """What the gradebook shows, from 0 to 1."""
        last = next(reversed(self.scores_of(person)), {})
        if "scoreGiven" in last and last["gradingProgress"] in self.course.platform.counted:
            return last["scoreGiven"] / last["scoreMaximum"]
        return None
