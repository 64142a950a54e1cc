//! Who is to play a game for several, and where.

use crate::console::context::Context;
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::console::{MOST_VIEWS, Start};
use crate::machine::Skill;
use crate::run::{LevelChoice, RunSpec};
use crate::text;

const SKILLS: [Skill; 3] = [Skill::Easy, Skill::Normal, Skill::Hard];

#[derive(Clone, Copy)]
enum Choice {
    Players,
    Bots,
    Skill,
    Expedition,
    Level,
}

pub fn level_item(spec: &RunSpec, level: usize) -> Item {
    let name = text::truncate(spec.name_at(level), 30);
    Item::option("Level", format!("{}/{} {name}", level + 1, spec.count()), Command::Redraw)
}

pub struct Lineup {
    spec: RunSpec,
    cursor: usize,
}

impl Lineup {
    pub fn new(spec: RunSpec, cx: &Context) -> Self {
        let (people, bots) = if !spec.mode.is_drop_in() {
            (spec.seats, 0)
        } else if cx.player.config.is_on_server() {
            (spec.most_seats(), 0)
        } else {
            (1, spec.mode.filled_seats().max(MOST_VIEWS).min(spec.most_seats()) - 1)
        };
        Self { spec: spec.with_players(people, bots), cursor: 0 }
    }

    /// In the order of their rows, which follow those that start the game.
    fn choices(&self) -> Vec<Choice> {
        let RunSpec { cartridge, mode, pack, .. } = &self.spec;
        let mut choices = vec![Choice::Players, Choice::Bots, Choice::Skill];
        let is_co_op = cartridge.co_op_mode().is_some_and(|co_op| co_op.name == mode.name);
        if is_co_op && pack.is_none() && RunSpec::expedition(cartridge, 0).is_some() {
            choices.push(Choice::Expedition);
        }
        if !self.spec.is_expedition() {
            choices.push(Choice::Level);
        }
        choices
    }

    fn changed(&self, choice: Choice, nav: Nav, cx: &Context) -> RunSpec {
        let spec = &self.spec;
        let most_seats = spec.most_seats();
        match choice {
            Choice::Players => {
                let most_people = if cx.player.config.is_on_server() {
                    most_seats
                } else {
                    most_seats.min(MOST_VIEWS)
                };
                let people = 1 + nav.cycle(spec.people() - 1, most_people);
                // A bot that only made up the number gives way.
                let has_spare_bot =
                    people > spec.people() && spec.seats == *spec.mode.seats.start();
                let bots = spec.bots.saturating_sub(has_spare_bot.into()).min(most_seats - people);
                spec.clone().with_players(people, bots)
            }
            Choice::Bots => {
                let most_bots = (most_seats - spec.people()).min(RunSpec::MOST_BOTS);
                spec.clone().with_players(spec.people(), nav.cycle(spec.bots, most_bots + 1))
            }
            Choice::Skill => RunSpec {
                skill: SKILLS[nav.cycle(spec.skill as usize, SKILLS.len())],
                ..spec.clone()
            },
            Choice::Expedition if spec.is_expedition() => spec.clone().at(0),
            Choice::Expedition => {
                RunSpec { level: LevelChoice::Expedition(Vec::new()), ..spec.clone() }
            }
            Choice::Level => {
                spec.clone().at(nav.cycle(spec.first_level().unwrap_or(0), spec.count()))
            }
        }
    }

    fn choice_item(&self, choice: Choice) -> Item {
        let spec = &self.spec;
        match choice {
            Choice::Players => Item::option("Players", spec.people().to_string(), Command::Redraw),
            Choice::Bots => Item::option("Bots", spec.bots.to_string(), Command::Redraw),
            Choice::Skill => Item::option(
                "Bots' skill",
                format!("{:?}", spec.skill).to_lowercase(),
                Command::Redraw,
            ),
            Choice::Expedition => Item::switch("Expedition", spec.is_expedition(), Command::Redraw),
            Choice::Level => level_item(spec, spec.first_level().unwrap_or(0)),
        }
    }
}

impl InputHandler for Lineup {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let items = self.items(cx, nav);
        let choices = self.choices();
        if matches!(nav, Nav::Left | Nav::Right | Nav::Confirm)
            && let Some(index) = self.cursor.checked_sub(items.len() - choices.len())
        {
            self.spec = self.changed(choices[index], nav, cx);
        }
        navigate_items(items, &mut self.cursor, nav)
    }
}

impl Page for Lineup {
    fn card(&self, cx: &Context) -> Card {
        Card::new(self.spec.title(), 50, cx.size).with_text(self.spec.goal())
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let spec = &self.spec;
        let mut items = Vec::new();
        if cx.player.config.is_on_server() {
            if spec.mode.is_drop_in() {
                let join = Command::Play(spec.clone(), |spec| Start::Quick(Some(spec)));
                items.push(Item::new("Join", join).with_note("whoever is playing"));
            }
            let note = format!("for {}; see Players below", spec.people());
            items.push(
                Item::new("Open a room", Command::Play(spec.clone(), Start::OpenRoom))
                    .with_note(note),
            );
        }
        // More people than one terminal takes are meant for a room, so only one is here.
        let people_here = if spec.people() > MOST_VIEWS { 1 } else { spec.people() };
        let play = Command::Play(spec.clone().with_players(people_here, spec.bots), Start::Play);
        items.push(Item::new("Play", play).with_note("at this terminal"));
        items.extend(self.choices().into_iter().map(|choice| self.choice_item(choice)));
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
