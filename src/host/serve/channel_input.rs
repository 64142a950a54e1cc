//! What a client sends on a channel once its command has started.

use crate::machine::Size;

pub enum ChannelInput {
    Keys(Vec<u8>),
    Resize(Size),
    /// The client has sent more than anybody types.
    Flood,
    /// The client will send nothing more.
    End,
}
