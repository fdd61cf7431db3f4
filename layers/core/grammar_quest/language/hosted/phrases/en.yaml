look_again: Something is wrong here. Check the spelling, or try another word.
