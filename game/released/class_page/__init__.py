"""The released class page, which kept one code for each pupil. Only its names are still used."""
