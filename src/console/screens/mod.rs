//! The four things that can fill the window, each with its own state, and the stack that they form.

mod editor;
mod game;
mod ghost_race;
mod joining;
mod menu;
mod offers;
mod replay;

pub use editor::{Editor, renamed_level};
pub use game::{GameScreen, GameStatus};
pub use menu::MenuScreen;
pub use replay::ReplayScreen;

use super::Start;
use super::context::Context;
use super::paint::Canvas;
use super::player::Player;
use super::ui::{Command, InputHandler, Page, PageKind};
use crate::arcade::JoinError;
use crate::machine::{Cartridge, Rng};
use crate::records::Board;
use crate::time::{Cap, Time};

pub enum Screen {
    Menu(Box<MenuScreen>),
    Game(Box<GameScreen>),
    Replay(Box<ReplayScreen>),
    Editor(Box<Editor>),
}

impl Screen {
    pub fn open(
        start: Start,
        player: &Player,
        rng: &mut Rng,
        now: Time,
    ) -> Result<Self, JoinError> {
        let catalogue = player.config.catalogue;
        Ok(match start {
            Start::Menu | Start::Tv | Start::Edit(None) | Start::Load(_) => {
                Self::Menu(MenuScreen::new(catalogue[0], player, rng.next_seed(), now).into())
            }
            Start::Edit(Some(document)) => Self::Editor(Editor::new(document).into()),
            Start::Replay(replay) => {
                Self::Replay(ReplayScreen::new(replay, 0, None, catalogue).into())
            }
            game => Self::Game(GameScreen::open(game, player, rng, now)?.into()),
        })
    }

    /// What it has to say or to ask for when it opens.
    pub fn first_command(&mut self) -> Option<Command> {
        match self {
            Self::Game(game) => game.opening_notice.take().map(Command::Notify),
            Self::Editor(editor) => Some(editor.first_command()),
            Self::Menu(_) | Self::Replay(_) => None,
        }
    }

    /// The game that it is about.
    pub fn cartridge(&self) -> &'static Cartridge {
        match self {
            Self::Menu(menu) => menu.cartridge(),
            Self::Game(game) => game.cartridge,
            Self::Replay(replay) => replay.cartridge,
            Self::Editor(editor) => editor.cartridge,
        }
    }

    /// The board whose leader it shows.
    pub fn board(&self) -> Option<&Board> {
        match self {
            Self::Menu(menu) => Some(&menu.board),
            Self::Game(game) => Some(&game.board),
            Self::Replay(_) | Self::Editor(_) => None,
        }
    }

    /// Changes whenever its picture has without a command.
    pub fn revision(&self, cx: &Context) -> u64 {
        match (self, &cx.game) {
            (Self::Menu(menu), _) => menu.revision(),
            (_, Some(game)) => game.room.revision,
            (_, None) => 0,
        }
    }

    pub fn draw(&mut self, cx: &Context, canvas: &mut Canvas) {
        match self {
            Self::Menu(menu) => menu.draw(cx, canvas),
            Self::Game(game) => game.draw(cx, canvas),
            Self::Replay(replay) => replay.draw(cx, canvas),
            Self::Editor(editor) => editor.draw(cx, canvas),
        }
    }

    /// Draws its picture without its own menus and cards.
    pub fn draw_behind_page(&mut self, cx: &Context, canvas: &mut Canvas) {
        match self {
            Self::Menu(menu) => menu.draw_preview(canvas.grid.area(), cx, canvas),
            Self::Game(game) => game.draw_scene(cx, canvas),
            Self::Replay(_) | Self::Editor(_) => self.draw(cx, canvas),
        }
        let hud_rows = i32::from(!matches!(self, Self::Menu(_)));
        canvas.dim(hud_rows);
    }
}

/// A screen, with the pages that lie over it.
pub struct ScreenWithPages {
    pub screen: Screen,
    /// The last is the one shown.
    pub pages: Vec<Box<dyn Page>>,
    pub shows_map: bool,
}

impl ScreenWithPages {
    fn new(screen: Screen) -> Self {
        Self { screen, pages: Vec::new(), shows_map: false }
    }

    pub fn top_page_kind(&self) -> Option<PageKind> {
        self.pages.last().map(|page| page.kind())
    }

    pub fn gives_input_to_game(&self) -> bool {
        self.pages.is_empty() && matches!(&self.screen, Screen::Game(game) if game.offers.is_none())
    }

    /// What has the player's input, unless a game has.
    pub fn input_handler(&mut self) -> Option<&mut dyn InputHandler> {
        match (self.pages.last_mut(), &mut self.screen) {
            (Some(page), _) => Some(&mut **page),
            (None, Screen::Menu(menu)) => Some(&mut **menu),
            (None, Screen::Replay(replay)) => Some(&mut **replay),
            (None, Screen::Editor(editor)) => Some(&mut **editor),
            (None, Screen::Game(game)) => Some(game.offers.as_mut()?),
        }
    }

    /// When what is on top next has to [refresh](Self::refresh).
    pub fn refresh_at(&self) -> Option<Time> {
        match (self.pages.last(), &self.screen) {
            (Some(page), _) => page.refresh_at(),
            (None, Screen::Menu(menu)) => menu.refresh_at,
            (None, Screen::Replay(replay)) => replay.refresh_at(),
            (None, Screen::Game(_) | Screen::Editor(_)) => None,
        }
    }

    pub fn refresh(&mut self, cx: &Context) {
        match (self.pages.last_mut(), &mut self.screen) {
            (Some(page), _) => page.refresh(cx),
            (None, Screen::Menu(menu)) => menu.refresh(cx),
            (None, Screen::Replay(replay)) => replay.advance(cx),
            (None, Screen::Game(_) | Screen::Editor(_)) => {}
        }
    }
}

/// The screen that is shown, and those that it leads back to. A replay can lie over the menu or a
/// finished game, the editor over the menu, and a game over the editor. There is one game at most.
pub struct Screens {
    pub top: ScreenWithPages,
    under: Vec<ScreenWithPages>,
}

impl Screens {
    pub fn new(screen: Screen) -> Self {
        Self { top: ScreenWithPages::new(screen), under: Vec::new() }
    }

    pub fn replace_all(&mut self, screen: Screen) {
        *self = Self::new(screen);
    }

    pub fn push(&mut self, screen: Screen) {
        let covered = std::mem::replace(&mut self.top, ScreenWithPages::new(screen));
        self.under.push(covered);
    }

    /// Takes the top screen off, unless it is the only one.
    pub fn pop(&mut self) -> Option<ScreenWithPages> {
        let uncovered = self.under.pop()?;
        Some(std::mem::replace(&mut self.top, uncovered))
    }

    fn all_mut(&mut self) -> impl Iterator<Item = &mut Screen> {
        self.under.iter_mut().chain([&mut self.top]).map(|layer| &mut layer.screen)
    }

    /// The game, even if a replay lies over it.
    pub fn game(&self) -> Option<&GameScreen> {
        self.under.iter().chain([&self.top]).find_map(|layer| match &layer.screen {
            Screen::Game(game) => Some(&**game),
            _ => None,
        })
    }

    pub fn game_mut(&mut self) -> Option<&mut GameScreen> {
        self.all_mut().find_map(|screen| match screen {
            Screen::Game(game) => Some(&mut **game),
            _ => None,
        })
    }

    pub fn into_game(self) -> Option<GameScreen> {
        self.under.into_iter().chain([self.top]).find_map(|layer| match layer.screen {
            Screen::Game(game) => Some(*game),
            _ => None,
        })
    }

    /// The game, if nothing lies over it.
    pub fn uncovered_game(&self) -> Option<&GameScreen> {
        if self.top.gives_input_to_game() { self.game() } else { None }
    }

    pub fn uncovered_game_mut(&mut self) -> Option<&mut GameScreen> {
        if self.top.gives_input_to_game() { self.game_mut() } else { None }
    }

    /// Closes any screen that lies over the game.
    pub fn uncover_game(&mut self) {
        while !matches!(self.top.screen, Screen::Game(_)) && self.pop().is_some() {}
    }

    pub fn editor_mut(&mut self) -> Option<&mut Editor> {
        self.all_mut().find_map(|screen| match screen {
            Screen::Editor(editor) => Some(&mut **editor),
            _ => None,
        })
    }

    /// Whether the game on top plays the level of the editor under it.
    pub fn is_testing_level(&self) -> bool {
        self.under.last().is_some_and(|layer| matches!(layer.screen, Screen::Editor(_)))
    }

    /// How often something moves by itself, for a player whose cap is `cap`. None if nothing does.
    pub fn frame_rate(&self, cap: Cap) -> Option<Cap> {
        match &self.top.screen {
            Screen::Menu(menu) => menu.is_preview_running().then_some(Cap::Hz17),
            _ => self.game()?.handle.snapshot().is_running().then_some(cap),
        }
    }

    /// What the rest of a server is told that the player is doing.
    pub fn activity(&self) -> String {
        self.game().map_or("in the menu".into(), GameScreen::activity)
    }
}
