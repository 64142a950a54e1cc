//! Who is to play a cup, and where.

use super::lineup::{next_skill, skill_item};
use crate::arcade::{Cup, PartyCommand};
use crate::console::context::{Context, GameContext};
use crate::console::paint::Card;
use crate::console::ui::{Command, InputHandler, Item, Nav, Page, navigate_items};
use crate::console::{MOST_VIEWS, Start};
use crate::machine::Skill;

#[derive(Clone, Copy)]
enum Choice {
    Players,
    Bots,
    Skill,
}

pub struct CupSetup {
    cup: Cup,
    /// How many play at this terminal. It is None for a room that is already together.
    people_here: Option<usize>,
    cursor: usize,
}

/// The row that opens it, if the console's games make a cup.
pub fn cup_item(cx: &Context) -> Option<Item> {
    let bots = if cx.player.config.is_on_server() { 0 } else { MOST_VIEWS - 1 };
    let cup = Cup::new(cx.player.config.catalogue, bots, Skill::default())?;
    let setup = CupSetup { cup, people_here: Some(1), cursor: 0 };
    Some(Item::new("Cup", Command::open(setup)).with_note("with friends"))
}

impl CupSetup {
    pub fn for_party(game: &GameContext, cx: &Context) -> Option<Self> {
        let cup = Cup::new(cx.player.config.catalogue, 0, game.room.run.spec().skill)?;
        Some(Self { cup, people_here: None, cursor: 0 })
    }

    fn most_bots(&self, cx: &Context) -> usize {
        match self.people_here {
            Some(people) if !cx.player.config.is_on_server() => MOST_VIEWS - people,
            _ => Cup::MOST_ENTRANTS - 2,
        }
    }

    /// In the order of their rows, which follow those that start the cup.
    fn choices(&self) -> &'static [Choice] {
        match self.people_here {
            Some(_) => &[Choice::Players, Choice::Bots, Choice::Skill],
            None => &[Choice::Bots, Choice::Skill],
        }
    }

    fn change(&mut self, choice: Choice, nav: Nav, cx: &Context) {
        match choice {
            Choice::Players => {
                self.people_here =
                    self.people_here.map(|people| 1 + nav.cycle(people - 1, MOST_VIEWS));
                self.cup.bots = self.cup.bots.min(self.most_bots(cx));
            }
            Choice::Bots => self.cup.bots = nav.cycle(self.cup.bots, self.most_bots(cx) + 1),
            Choice::Skill => self.cup.skill = next_skill(self.cup.skill, nav),
        }
        // Somebody who is alone needs a rival.
        if self.people_here == Some(1) && !cx.player.config.is_on_server() && self.cup.bots == 0 {
            self.cup.bots = if nav == Nav::Left { self.most_bots(cx) } else { 1 };
        }
    }

    fn start_items(&self, cx: &Context) -> Vec<Item> {
        let cup = self.cup.clone();
        let Some(people) = self.people_here else {
            return vec![
                Item::new("Play", Command::party(PartyCommand::PlayCup(cup.into())))
                    .with_note("with this room"),
            ];
        };
        let mut items = Vec::new();
        if cx.player.config.is_on_server() {
            let open = Command::Start(Start::OpenRoom(cup.clone().into()));
            items.push(
                Item::new("Open a room", open)
                    .with_note(format!("for up to {}", Cup::MOST_ENTRANTS)),
            );
        }
        items.push(
            Item::new("Play", Command::Start(Start::Cup { cup, people }))
                .with_note(format!("at this terminal, for {MOST_VIEWS} at most")),
        );
        items
    }

    fn choice_item(&self, choice: Choice) -> Item {
        match choice {
            Choice::Players => Item::option(
                "Players here",
                self.people_here.unwrap_or(0).to_string(),
                Command::Redraw,
            ),
            Choice::Bots => Item::option("Bots", self.cup.bots.to_string(), Command::Redraw),
            Choice::Skill => skill_item(self.cup.skill),
        }
    }
}

impl InputHandler for CupSetup {
    fn navigate(&mut self, nav: Nav, cx: &Context) -> Command {
        let items = self.items(cx, nav);
        if matches!(nav, Nav::Left | Nav::Right | Nav::Confirm)
            && let Some(index) = self.cursor.checked_sub(self.start_items(cx).len())
            && let Some(&choice) = self.choices().get(index)
        {
            self.change(choice, nav, cx);
        }
        navigate_items(items, &mut self.cursor, nav)
    }
}

impl Page for CupSetup {
    fn card(&self, cx: &Context) -> Card {
        Card { banner: "Cup", ..Card::new("Cup", Card::MEDIUM, cx.size) }
            .with_text("Short matches across all the games, with points for places. It takes about fifteen minutes.")
    }

    fn items(&self, cx: &Context, _: Nav) -> Vec<Item> {
        let mut items = self.start_items(cx);
        items.extend(self.choices().iter().map(|&choice| self.choice_item(choice)));
        items.push(Item::back());
        items
    }

    fn cursor(&self) -> usize {
        self.cursor
    }
}
