//! What a JPEG's headers tell, which the `image` crate does not pass on.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;

const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

/// The decoder paints what is missing grey, and the rest could pass for a smaller puzzle.
pub(super) fn is_cut_off(bytes: &[u8]) -> bool {
    // A thumbnail among the headers has an end of its own.
    let first_scan = after_headers(bytes).and_then(|mut decoder| decoder.inner_reader().position().ok());
    let scans = first_scan.and_then(|start| bytes.get(start as usize..));
    scans.is_some_and(|scans| !scans.array_windows().any(|&pair| pair == END_OF_IMAGE))
}

/// A JPEG of several scans, such as a progressive one, keeps two bytes for each sample until the last.
pub(super) fn bytes_kept_between_scans(bytes: &[u8]) -> Option<u64> {
    let mut decoder = after_headers(bytes)?;
    if !decoder.buffers_all_coefficients()? {
        return None;
    }
    let planes = decoder.raw_output().layout()?;
    Some(planes.iter().map(|plane| 2 * plane.byte_size as u64).sum())
}

/// `None` unless it is a JPEG.
fn after_headers(bytes: &[u8]) -> Option<JpegDecoder<ZCursor<&[u8]>>> {
    let options =
        DecoderOptions::default().set_strict_mode(false).set_max_width(usize::MAX).set_max_height(usize::MAX);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    decoder.decode_headers().ok()?;
    Some(decoder)
}
