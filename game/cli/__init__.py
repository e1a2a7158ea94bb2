"""The command line, one file a command. Only the window and pictures import pygame."""
