//! The numbers that set the feel. Lengths are in pixels, and speeds in subpixels a tick.
//! The numbers that every monster, boss or power-up has are in the tables in `level`.

use crate::machine::{Button, ExtraLives, Follow, Point, Size, TICKS_PER_SECOND as SECOND, Ticks};

pub const JUMP_BUTTON: Button = Button::A;
pub const FIRE_BUTTON: Button = Button::B;
/// Skips the celebration of a level that is won.
pub const SKIP_BUTTON: Button = Button::A;

/// The subpixels in a pixel.
pub const SUBPIXELS: i32 = 64;
/// The side of a tile and of a sprite.
pub const TILE: i32 = 8;
/// The size of a typical built-in maze, by which the console chooses a view.
pub const USUAL_MAZE: Size = Size::new(16 * TILE, 14 * TILE);
/// A ledge fills the top half of its tile.
pub const LEDGE_DEPTH: i32 = TILE / 2;
/// The body of a hero or a monster. It is smaller than the sprites, so that a gap of one tile is
/// easy to enter.
pub const ACTOR_SIZE: Size = Size::new(6, 7);
pub const GRAVITY: i32 = 6;
pub const FASTEST_FALL: i32 = 92;

// The hero.
/// A hero runs five and a half sprite widths a second.
pub const RUN_SPEED: i32 = 56;
/// A jump rises two tiles, with two pixels to spare.
pub const JUMP_SPEED: i32 = 121;
/// A spring throws a hero five tiles high.
pub const SPRING_SPEED: i32 = 184;
pub const BELT_SPEED: i32 = 22;
/// A jump hangs at its top for this long.
pub const HOVER: Ticks = 5;
/// A jump that is pressed this long before landing still happens.
pub const JUMP_BUFFER: Ticks = 6;
/// A hero can still jump this long after running off a ledge.
pub const LEDGE_GRACE: Ticks = 5;
/// A head that clips a corner by this much slides round it.
pub const CORNER_SLIP: i32 = 3;
/// A guessed run stops with its middle this far short of anything harmful.
pub const CAUTION_GAP: i32 = 15;
/// Pressing a direction again carries a guessed run over an edge for this long.
pub const EDGE_OVERRIDE: Ticks = 8;
/// The time from a death until the hero comes back.
pub const DEATH_SCENE: Ticks = 70;
/// The shield after a death. It is also the most that is left of the opening one after a second
/// key.
pub const SHIELD: Ticks = 3 * SECOND;
/// The shield that a level starts with.
pub const OPENING_SHIELD: Ticks = 9 * SECOND;
/// The shield on coming out of a door, whose far side could not be seen.
pub const DOOR_SHIELD: Ticks = SECOND;
/// A shield that is keeping something off shows it this often.
pub const SHIELD_SPARKS_EVERY: Ticks = 12;

// The maze's moving parts.
/// A door takes a hero who is this near its middle.
pub const DOOR_REACH: i32 = 2;
pub const CURRENT_SPEED: i32 = 70;
/// What a current adds to a hero's upward speed in each tick.
pub const CURRENT_PULL: i32 = 20;
/// A hero can still jump this long after leaving a current, and so at any moment of bobbing on top.
pub const CURRENT_GRACE: Ticks = 24;
/// Thin ice gives way this long after it is trodden on.
pub const ICE_HOLDS: Ticks = 40;
/// Thin ice freezes again this long after it gave way.
pub const ICE_GONE: Ticks = 3 * SECOND;
pub const VENT_COLD: Ticks = 110;
pub const VENT_SPUTTERS: Ticks = 40;
pub const VENT_BURNS: Ticks = 50;
/// Each column's vents light this much later than those to its left: a wave at running speed.
pub const VENT_WAVE: Ticks = 10;
pub const FLAME_SIZE: Size = Size::new(4, 10);
/// What the wind adds to the speed of a hero or a token that is in the air.
pub const WIND_SPEED: i32 = 20;

// Devices.
/// A keg's blast kills within this distance, and sets off other kegs.
pub const BLAST_RADIUS: i32 = 26;
pub const BELL_DAZE: Ticks = 4 * SECOND;
/// An icicle comes loose above a hero who is this near its column, and at most this far below.
pub const ICICLE_RANGE: Point = Point::new(5, 4 * TILE);
pub const ICICLE_GRAVITY: i32 = 9;
/// A falling icicle kills monsters that are this far to either side of it.
pub const ICICLE_SPLINTERS: i32 = 5;

// Shots.
pub const SHOT_SPEED: i32 = 2 * RUN_SPEED;
/// A shot dies at about the edge of the standard view.
pub const SHOT_LIFE: Ticks = 28;
pub const RELOAD: Ticks = 12;
pub const RAPID_RELOAD: Ticks = 6;
/// The vertical speed of the fan's two outer shots.
pub const FAN_VERTICAL_SPEED: i32 = 40;
pub const CRATE_HITS: u8 = 8;

// Monsters.
/// A new monster shimmers harmlessly for this long.
pub const SHIMMER: Ticks = 42;
/// A hit that does not kill stops a monster for this long.
pub const FLINCH: Ticks = 6;
/// The first generator opens this long after the start.
pub const FIRST_RELEASE: Ticks = 20;
/// The longest wait for a release while nothing is left to fight or fetch.
pub const LONGEST_LULL: Ticks = 25;
pub const SIGHT_RANGE: i32 = 44;
pub const MOUSE_TURNS_ONE_IN: u32 = 3;
/// A ghost keeps its heading for at least this long.
pub const GHOST_SHORTEST_DART: Ticks = 15;
/// The most that chance adds to the time for which a ghost keeps its heading.
pub const GHOST_DART_SPREAD: Ticks = 40;
pub const DALEK_CHASE_SPEED: i32 = 42;
pub const DALEK_LAUNCHES_ONE_IN: u32 = 4;
pub const DALEK_LAUNCH_SPEED: i32 = 70;
/// A chaser that has seen a hero stands for this long, which is the hero's chance.
pub const ALARM: Ticks = 24;
/// A chaser takes this long to notice that it has been passed.
pub const CHASER_REACTION: Ticks = 26;
/// A swimmer pushes for the first half of this time, and glides for the second.
pub const SWIM_STROKE: Ticks = 32;
/// A new jellyfish drifts aside for this long, so that a shoal does not hide in one column.
pub const JELLYFISH_DRIFT: Ticks = 20;
pub const JELLYFISH_TURNS_EVERY: Ticks = 96;
/// The distance between the monsters of a convoy.
pub const CONVOY_SPACING: i32 = 8;
pub const FLEA_REST: Ticks = 40;
pub const IMP_DODGE_SPEED: i32 = 100;
/// An imp cannot dodge again for this long, which is the way to beat it.
pub const IMP_DODGE_COOLDOWN: Ticks = 80;

/// On a floor without an end, a crab still shows its back this often.
pub const CRAB_TURNS_EVERY: Ticks = 4 * SECOND;
pub const SNOWMAN_WINDUP: Ticks = 28;
pub const SNOWMAN_REST: Ticks = 2 * SECOND;
pub const BAT_SWOOP_SPEED: i32 = 52;
/// A bat swoops at a hero who is this near, along the axes.
pub const BAT_RANGE: i32 = 38;
pub const BAT_WINDUP: Ticks = 34;
pub const BAT_SWOOP_TIME: Ticks = 44;
pub const BAT_REST: Ticks = 2 * SECOND;
/// The most tokens that a puffer holds.
pub const PUFFER_CAPACITY: u8 = 9;
/// A puffer that has bumped into something leaves tokens alone for this long.
pub const PUFFER_DETOUR: Ticks = 36;
pub const TRUCK_WINDUP: Ticks = 36;
pub const TRUCK_CHARGE_SPEED: i32 = 68;
pub const TRUCK_CHARGE_TIME: Ticks = 90;
/// A truck is dazed for this long after a charge.
pub const TRUCK_DAZE: Ticks = 2 * SECOND;
/// A hero who faces a yeti stops it within this range, which is a little more than the view.
pub const STARE_RANGE: Point = Point::new(52, 20);
/// Each half of a monster that splits starts this far to one side.
pub const SPLIT_SPREAD: i32 = 3;

// Missiles.
pub const MISSILE_SIZE: Size = Size::new(4, 4);
pub const MISSILE_SPEED: i32 = 44;
/// A missile flies about half of the standard view.
pub const MISSILE_LIFE: Ticks = 66;
/// A lobbed missile is in the air for this long.
pub const LOB_TIME: i32 = 56;
pub const LOB_GRAVITY: i32 = 4;

// Bosses.
pub const BOSS_WAKES: Ticks = 3 * SECOND;
pub const BOSS_DIES: Ticks = 2 * SECOND;
/// The speed of a boss that has lost half of its health, in per cent of its usual speed.
pub const ANGRY_BOSS_PACE: i32 = 125;
/// A boss's floor is at most this many tiles below its home.
pub const BOSS_DROP: i32 = 3;
/// A boss that flies does so this far above its home.
pub const BOSS_CEILING: i32 = 10;
pub const BOSS_VERTICAL_SPEED: i32 = 32;
pub const BOSS_TOKENS: i32 = 8;
/// A boss sheds a token each time that it has taken this many more hits.
pub const BOSS_HITS_PER_TOKEN: u8 = 6;
pub const BOSS_TOKEN_DRIFT: i32 = 40;
/// A boss regains one part in this many of its health when a hero dies, so that it cannot be beaten
/// by trading lives. In co-op it is a part of that hero's share.
pub const BOSS_HEALING_PARTS: u8 = 5;
pub const CHEESE_CHARGE_SPEED: i32 = 54;
pub const QUEEN_SPEED: i32 = 24;
pub const QUEEN_STINGS_EVERY: Ticks = 56;
pub const FOREMAN_SPEED: i32 = 8;
pub const FOREMAN_FIRES_EVERY: Ticks = 70;
/// The height of the Snow Flea's leap.
pub const FLEA_BOSS_LEAP: i32 = 26;
/// The king appears this far to one side of a hero.
pub const KING_RANGE: i32 = 32;
pub const KING_THROWS_EVERY: Ticks = 60;

// Tokens and power-ups.
/// A token flashes and counts down for this long before it bursts.
pub const TOKEN_WARNING: Ticks = 5 * SECOND;
/// The velocity at which a token leaves its monster.
pub const TOKEN_TOSS: Point = Point::new(14, -64);
/// A token this near a hero flies to them.
pub const TOKEN_PULL_RANGE: i32 = 11;
pub const TOKEN_PULL_SPEED: i32 = 80;
/// The speed of a token that the magnet has called.
pub const CALLED_TOKEN_SPEED: i32 = 110;
/// Where the gun is jammed, the next star appears this long after the last was taken.
pub const NEXT_STAR: Ticks = 10 * SECOND;
/// A star that is left for this long gives way to the next.
pub const STAR_PATIENCE: Ticks = 20 * SECOND;

// Chains.
/// The time that a chain's first token leaves for taking the second. It is short, so that a chain
/// has to be planned.
pub const FIRST_CHAIN_WINDOW: Ticks = 52;
/// Each further token leaves this much more time than the one before.
pub const CHAIN_WINDOW_GROWTH: Ticks = 7;
pub const LONGEST_CHAIN_WINDOW: Ticks = 7 * SECOND / 2;
/// A chain rises by a rank with each this many tokens.
pub const TOKENS_PER_RANK: u32 = 5;
/// A new rank pays this much, times the square of the rank.
pub const RANK_POINTS: u32 = 500;
/// A chain of this length or more doubles the rate of fire.
pub const FEVER_CHAIN: u32 = 10;
/// A chain of all of a level's tokens pays this much more for each.
pub const PERFECT_POINTS: u32 = 1000;

// Co-op.
/// What each partner adds to a generator's stock and rate, and to a boss's health, in per cent.
pub const WORK_PER_PARTNER: u32 = 50;
/// What each partner adds to the monsters that may be out at once, in per cent.
pub const CROWD_PER_PARTNER: usize = 25;

// Scores and the clock.
/// A token pays this much, times its place in the chain.
pub const TOKEN_POINTS: u32 = 100;
pub const BOSS_HIT_POINTS: u32 = 50;
pub const CRATE_POINTS: u32 = 20;
pub const POWER_UP_POINTS: u32 = 250;
pub const POINTS_PER_SECOND: u32 = 20;
pub const EXTRA_LIVES: ExtraLives = ExtraLives { every: 75_000, most: 9 };
/// The music hurries when the clock has this much left.
pub const HURRY: Ticks = 20 * SECOND;
/// Each second beeps when the clock has this much left.
pub const COUNTDOWN: Ticks = 5 * SECOND;
/// The pause before the time bonus is counted, and the one after.
pub const CHEER: Ticks = 40;
/// A clock with more seconds left than this is counted several seconds at a time.
pub const LONGEST_TALLY: u32 = 60;

// The camera.
pub const FOLLOW: Follow = Follow { slack: Point::new(3, 0), speed: Point::new(2, 3) };
pub const LOOK_AHEAD: i32 = 11;
pub const LOOK_DOWN: i32 = 14;
/// A jump may rise this far before the camera goes with it.
pub const HEADROOM: i32 = 12;
pub const LOOK_UP: i32 = 6;
/// The camera holds on a boss's arena while a hero is this near its middle.
pub const ARENA_REACH: i32 = 32;
/// While it holds on an arena, the camera is never farther than this above or below the hero.
pub const ARENA_EDGE: i32 = 19;
/// The camera looks this far below an arena's middle, so that the floor is in view.
pub const ARENA_TILT: i32 = 3;
/// In a boss fight the camera stands still while it can, and then moves quickly.
pub const FOLLOW_FIGHT: Follow = Follow { slack: Point::ZERO, speed: Point::new(3, 3) };
/// How far a hero may be from the middle of the view in a boss fight. A view of 38 columns, which is
/// half of a split 80, still shows all of the hero.
pub const FIGHT_HERO_SLACK: i32 = 15;
/// The camera keeps a boss's body this far from the side of the view. Its sprite is wider.
pub const BOSS_MARGIN: i32 = 4;
/// No view shows more of a maze's height than this, so that a large one can double its pixels.
pub const TALLEST_VIEW: i32 = 104;

// Heists.
/// A rival's shot leaves a hero helpless for this long.
pub const HEIST_STUN: Ticks = 40;
/// No shot or monster harms a hero for this long after a rival's shot.
pub const HEIST_SHIELD: Ticks = 5 * SECOND / 2;
/// The slowest of the tokens that a hero spills leaves at this speed.
pub const SPILL_DRIFT: i32 = 16;
/// The fastest of them leaves at up to this much more.
pub const SPILL_SPREAD: i32 = 32;
/// What is banked once the music hurries is multiplied by this.
pub const CLOSING_TIME_FACTOR: u32 = 2;

// Upgrades.
/// A seeking shot goes for what is at most this far ahead of it, and above or below it.
pub const SEEKER_RANGE: Point = Point::new(5 * TILE, 5 * TILE / 2);
/// To a seeking shot, a height seems this many times as far as a distance ahead.
pub const SEEKER_HEIGHT_WEIGHT: i32 = 4;
pub const SEEKER_VERTICAL_SPEED: i32 = 96;
pub const STUN_RADIUS: i32 = 2 * TILE + 2;
pub const STUN_DAZE: Ticks = 2 * SECOND;
pub const BLUNDERBUSS_SHOT_LIFE: Ticks = 17;
pub const CANNON_DAMAGE: u8 = 3;
/// In per cent of the usual time.
pub const CANNON_RELOAD: Ticks = 150;
pub const CANNON_BLAST_RADIUS: i32 = 17;
pub const CANNON_BLAST_DAMAGE: u8 = 2;
/// Boots crush a monster that is this far to either side of them.
pub const STOMP_REACH: i32 = 2;
/// Boots that are deeper than this into a monster have hit its side.
pub const STOMP_DEPTH: i32 = 4;
pub const STOMP_BOUNCE_SPEED: i32 = 104;
/// The shield that gets a hero clear of something that survives a stomp.
pub const STOMP_SHIELD: Ticks = 6;
pub const STOMP_BOSS_DAMAGE: u8 = 2;
pub const LODESTONE_RADIUS: i32 = 3 * TILE;
/// A shot reels in a token that it passes this near.
pub const HARPOON_REACH: i32 = 3;
pub const LONG_CHAIN_FACTOR: Ticks = 2;
pub const STAR_TURN_TIME: Ticks = 4 * SECOND;
/// The life of a hot token, in per cent of the usual.
pub const HOT_TOKEN_LIFE: Ticks = 67;
/// The monsters' speed in a gold rush, in per cent of the usual.
pub const GOLD_RUSH_PACE: i32 = 117;
/// The clock of players who wear helmets, in per cent of the usual.
pub const HELMET_TIME: Ticks = 75;
/// The shield after a helmet has taken a hit.
pub const HELMET_SHIELD: Ticks = 2 * SECOND;
pub const MOON_ORBIT: i32 = 13;
pub const MOON_SIZE: Size = Size::new(5, 5);
/// The moon goes round once in this long.
pub const MOON_PERIOD: Ticks = 60;
pub const COLD_FRONT_RADIUS: i32 = 3 * TILE;
pub const PHOENIX_RADIUS: i32 = 5 * TILE;

// Expeditions. A level's difficulty is its step in the lap, from 0, plus what the laps before it add.
pub const DIFFICULTY_PER_LAP: u32 = 4;
/// Levels grow no harder after this many laps.
pub const HARDEST_LAP: u32 = 4;

/// A number that changes with a level's difficulty.
pub struct Ramp {
    pub first: i32,
    /// The change for each ten of difficulty.
    pub change: i32,
    /// Where the change stops.
    pub last: i32,
}

/// The work of killing a level's monsters. A mouse is 2.
pub const EXPEDITION_WORK: Ramp = Ramp { first: 24, change: 130, last: 130 };
pub const EXPEDITION_PACE: Ramp = Ramp { first: 64, change: 56, last: 135 };
pub const EXPEDITION_CROWD: Ramp = Ramp { first: 3, change: 11, last: 16 };
/// In seconds.
pub const EXPEDITION_INTERVAL: Ramp = Ramp { first: 5, change: -2, last: 2 };
/// In seconds.
pub const EXPEDITION_TIME: Ramp = Ramp { first: 100, change: 90, last: 180 };
/// In seconds.
pub const EXPEDITION_FUSE: Ramp = Ramp { first: 17, change: -2, last: 12 };
/// The fuse of a level that is about short fuses, in seconds.
pub const SHORT_FUSE: i32 = 8;
/// The time of a level that is about fetching clocks, in seconds.
pub const SHORT_TIME: Ramp = Ramp { first: 36, change: 45, last: 75 };
/// From this difficulty on, every other level or so is of twice the usual height.
pub const TALL_LEVEL_DIFFICULTY: u32 = 4;
pub const EXPEDITION_BOSS_HEALTH: Ramp = Ramp { first: 125, change: 25, last: 200 };
pub const EXPEDITION_BOSS_PACE: Ramp = Ramp { first: 92, change: 12, last: 135 };
/// In seconds.
pub const EXPEDITION_BOSS_TIME: i32 = 200;
/// The seconds between a boss's followers.
pub const FOLLOWER_INTERVAL: Ramp = Ramp { first: 20, change: -4, last: 8 };
