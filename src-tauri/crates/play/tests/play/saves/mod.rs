mod exports;
mod released;
mod writing;
