//! Memory for a table that is read at random.

use std::ops::DerefMut;

pub(super) type Bytes = Box<dyn DerefMut<Target = [u8]> + Send + Sync>;

/// Asks for large pages where a program may. With small ones, nearly every read must first look its page up.
pub(super) fn zeroed(length: usize) -> Bytes {
    #[cfg(target_os = "linux")]
    if let Ok(pages) = memmap2::MmapMut::map_anon(length)
        && pages.advise(memmap2::Advice::HugePage).is_ok()
    {
        return Box::new(pages);
    }
    Box::new(vec![0; length])
}
