//! Who is to play a game for several, and where.

use crate::console::Start;
use crate::console::command::{Command, Item, Nav, Page, navigate_menu};
use crate::console::context::{Context, MOST_VIEWS};
use crate::console::paint::Card;
use crate::console::session::Destination;
use crate::machine::Skill;
use crate::run::RunSpec;

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];
/// The rows of options, which follow those that start the game.
const OPTIONS: usize = 4;

pub fn here(spec: RunSpec) -> Destination {
    Destination::Start(Start::Play(spec))
}

pub fn level_item(spec: &RunSpec, level: usize) -> Item {
    let name = String::from_iter(spec.name_at(level).chars().take(30));
    Item::option("Level", format!("{}/{} {name}", level + 1, spec.count()), Command::Redraw)
}

pub struct Lineup {
    spec: RunSpec,
    cursor: usize,
}

impl Lineup {
    pub fn new(spec: RunSpec, cx: &Context) -> Self {
        let (people, bots) = match (spec.mode.drop_in, cx.player.visit.lobby.is_some()) {
            (true, true) => (spec.most_seats(), 0),
            (true, false) => (1, spec.mode.crowd.max(MOST_VIEWS).min(spec.most_seats()) - 1),
            (false, _) => (spec.seats, 0),
        };
        Self { spec: spec.with_players(people, bots), cursor: 0 }
    }

    fn change(&mut self, option: usize, nav: Nav, cx: &Context) {
        let (spec, most) = (self.spec.clone(), self.spec.most_seats());
        let most_people = if cx.player.visit.lobby.is_some() { most } else { most.min(MOST_VIEWS) };
        self.spec = match option {
            0 => {
                let people = 1 + nav.cycle(spec.people() - 1, most_people);
                // A bot that only made up the number gives way.
                let spare =
                    usize::from(people > spec.people() && spec.seats == *spec.mode.seats.start());
                let bots = spec.bots.saturating_sub(spare).min(most - people);
                spec.with_players(people, bots)
            }
            1 => {
                let (people, choices) =
                    (spec.people(), (most - spec.people()).min(RunSpec::MOST_BOTS) + 1);
                let bots = nav.cycle(spec.bots, choices);
                spec.with_players(people, bots)
            }
            2 => RunSpec { skill: SKILLS[nav.cycle(spec.skill as usize, SKILLS.len())], ..spec },
            _ => spec.clone().at(nav.cycle(spec.first_level().unwrap_or(0), spec.count())),
        };
    }
}

impl Page for Lineup {
    fn card(&self, cx: &Context) -> Card {
        Card::new(self.spec.title(), 50, cx.size)
            .with_text(self.spec.mode.contest.unwrap_or(self.spec.cartridge.goal))
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let (spec, on_server) = (&self.spec, cx.player.visit.lobby.is_some());
        let join = |spec| Destination::Start(Start::Quick(Some(spec)));
        // More people than one terminal takes are meant for a room, so only one is here.
        let local = if spec.people() > MOST_VIEWS {
            spec.clone().with_players(1, spec.bots)
        } else {
            spec.clone()
        };
        let items = [
            (on_server && spec.mode.drop_in).then(|| {
                Item::new("Join", Command::Play(spec.clone(), join)).noting("whoever is playing")
            }),
            on_server.then(|| {
                Item::new("Open a room", Command::Play(spec.clone(), Destination::OpenRoom))
                    .noting(format!("for {}; see Players below", spec.people()))
            }),
            Some(Item::new("Play", Command::Play(local, here)).noting("at this terminal")),
            Some(Item::option("Players", spec.people().to_string(), Command::Redraw)),
            Some(Item::option("Bots", spec.bots.to_string(), Command::Redraw)),
            Some(Item::option(
                "Bots' skill",
                format!("{:?}", spec.skill).to_lowercase(),
                Command::Redraw,
            )),
            Some(level_item(spec, spec.first_level().unwrap_or(0))),
        ];
        items.into_iter().flatten().collect()
    }

    fn cursor(&mut self) -> Option<&mut usize> {
        Some(&mut self.cursor)
    }

    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let option = (self.cursor + OPTIONS).checked_sub(self.items(cx, nav).len());
        if let (Some(option), Nav::Left | Nav::Right | Nav::Confirm) = (option, nav) {
            self.change(option, nav, cx);
        }
        navigate_menu(self, nav, cx)
    }
}
